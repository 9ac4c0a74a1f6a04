package kisen.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoresTest {
  @TempDir Path root;

  /** Four cores of two threads each, of which the first core is not ours. */
  @BeforeEach
  void describeAMachine() throws IOException {
    write("proc/self/status", "Name:\tjava\nCpus_allowed:\tee\nCpus_allowed_list:\t1-3,5-7\n");
    for (int cpu = 0; cpu < 8; cpu++) {
      write(
          "sys/devices/system/cpu/cpu" + cpu + "/topology/thread_siblings_list",
          cpu % 4 + "," + (cpu % 4 + 4) + "\n");
    }
  }

  @Test
  void noTwoSlotsShareAPhysicalCore() throws IOException {
    assertThat(Cores.available(root, List.of()).share(3, 1))
        .containsExactly(List.of(1, 5), List.of(2, 6), List.of(3, 7));
  }

  @Test
  void aSlotGetsACoreForEachThread() throws IOException {
    assertThat(Cores.available(root, List.of()).share(1, 2)).containsExactly(List.of(1, 5, 2, 6));
  }

  @Test
  void onlyWantedCpusThatWeWereGivenAreUsed() throws IOException {
    assertThat(Cores.available(root, Cores.parseCpus("0,2-3,6")).share(2, 1))
        .containsExactly(List.of(2, 6), List.of(3));
  }

  @Test
  void tooFewCoresGiveNoSharesUntilTheyAreSplit() throws IOException {
    Cores cores = Cores.available(root, List.of());

    assertThat(cores.share(2, 2)).isEmpty();
    assertThat(cores.split().share(2, 2)).containsExactly(List.of(1, 5), List.of(2, 6));
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), text);
  }
}
