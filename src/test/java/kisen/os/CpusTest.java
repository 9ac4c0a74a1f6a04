package kisen.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CpusTest {
  @TempDir Path root;

  /** Four cores of two threads each, of which the first core is not ours. */
  @Test
  void linuxTellsWhichCpusShareACore() throws IOException {
    write("proc/self/status", "Name:\tjava\nCpus_allowed:\tee\nCpus_allowed_list:\t1-3,5-7\n");
    for (int cpu = 0; cpu < 8; cpu++) {
      write(
          "sys/devices/system/cpu/cpu" + cpu + "/topology/thread_siblings_list",
          cpu % 4 + "," + (cpu % 4 + 4) + "\n");
    }

    assertThat(Cpus.byCoreOnLinux(root))
        .containsExactly(List.of(1, 5), List.of(2, 6), List.of(3, 7));
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), text);
  }
}
