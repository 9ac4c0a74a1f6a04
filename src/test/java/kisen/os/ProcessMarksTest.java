package kisen.os;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.UUID;
import kisen.Await;
import kisen.Installed;
import kisen.Needs;
import kisen.Unix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Needs(Unix.LINUX_FILES)
class ProcessMarksTest {
  private final String label = UUID.randomUUID().toString();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sleep 120 & echo $!",
        "setsid sleep 120 & echo $!",
        "env -i sleep 120 & echo $!; wait"
      })
  void killsAChildHoweverItDetaches(String script) throws Exception {
    ProcessHandle child = start(script, label);
    ProcessHandle bystander = start("sleep 120 & echo $!", label + "-other");

    ProcessMarks.kill(label::equals);
    ProcessMarks.killOrphans();

    Await.until("the child's end", () -> child.info().command().isEmpty());
    assertThat(bystander.info().command()).isPresent();
    bystander.destroyForcibly();
  }

  /** Other systems have no /proc, but the same ps. */
  @Test
  void psFindsTheMarksThatProcDoes() throws Exception {
    Installed.program("ps");
    ProcessHandle child = start("sleep 120 & echo $!", label);
    var mark = new ProcessMarks.MarkedProcess(child.pid(), ProcessHandle.current().pid(), label);

    assertThat(ProcessMarks.fromProc()).contains(mark);
    assertThat(ProcessMarks.fromPs()).contains(mark);
    child.destroyForcibly();
  }

  private static ProcessHandle start(String script, String label) throws IOException {
    var builder = new ProcessBuilder("sh", "-c", script);
    ProcessMarks.mark(builder, label);
    long pid = Long.parseLong(builder.start().inputReader(UTF_8).readLine());
    ProcessHandle child = ProcessHandle.of(pid).orElseThrow();
    Await.until("sleep", () -> child.info().commandLine().orElse("").matches(".*/sleep 120"));
    return child;
  }
}
