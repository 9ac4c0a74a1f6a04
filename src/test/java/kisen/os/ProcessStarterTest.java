package kisen.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import kisen.Needs;
import kisen.Unix;
import org.junit.jupiter.api.Test;

class ProcessStarterTest {
  @Test
  @Needs(Unix.LINUX_FILES)
  void pipesWorkBeforeAndAfterTheyAreMarkedCloseOnExec() throws IOException {
    Process first = ProcessStarter.start(new ProcessBuilder("cat"), 0);
    Process later = ProcessStarter.start(new ProcessBuilder("cat"), 1024);

    for (Process process : new Process[] {first, later}) {
      try (var input = process.outputWriter(StandardCharsets.UTF_8)) {
        input.write("usi\n");
      }
      assertThat(process.getInputStream()).hasContent("usi");
    }
  }
}
