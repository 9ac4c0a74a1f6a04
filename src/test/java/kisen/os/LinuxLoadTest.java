package kisen.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinuxLoadTest {
  @TempDir Path root;

  private void write(String file, String text) throws IOException {
    Files.createDirectories(root.resolve(file).getParent());
    Files.writeString(root.resolve(file), text);
  }

  @ParameterizedTest
  @CsvSource({"0-1, 0.75", "0, 1", "1, 0.5"})
  void countsTheTimeSinceTheLastLookThatAllowedCpusWereNotIdle(String allowed, double share)
      throws IOException {
    write("proc/self/status", "Cpus_allowed_list:\t" + allowed + "\n");
    var load = new LinuxLoad(root);
    assertThat(load.busyShare()).isNaN();
    write(
        "proc/stat",
        "cpu  9 0 0 9 0 0 0 0 0 0\ncpu0 9 0 0 0 0 0 0 0 0 0\ncpu1 0 0 0 9 0 0 0 0 0 0\n");
    load.busyShare();
    write("proc/stat", "cpu0 89 0 20 0 0 0 0 0 7 0\ncpu1 0 20 0 39 20 0 0 30 0 0\nctxt 5\n");

    assertThat(load.busyShare()).isEqualTo(share);
  }

  @ParameterizedTest
  @CsvSource({"cpu.stat, 19, 0.9", "cpu/cpu.stat, 19, 0.9", "cpu.stat, 10, 0.25"})
  void aContainerIsBusyWhileItsQuotaIsUsedUp(String file, int throttled, double share)
      throws IOException {
    write("proc/self/status", "Cpus_allowed_list:\t0\n");
    write("sys/fs/cgroup/" + file, "nr_periods 50\nnr_throttled 10\n");
    var load = new LinuxLoad(root);
    load.busyShare();
    write("proc/stat", "cpu0 25 0 0 75 0 0 0 0 0 0\n");
    write("sys/fs/cgroup/" + file, "nr_periods 60\nnr_throttled " + throttled + "\n");

    assertThat(load.busyShare()).isEqualTo(share);
  }

  @ParameterizedTest
  @CsvSource({
    "memory.max, max, memory.stat, anon 100, 8192",
    "memory.max, 1000, memory.stat, anon 100, 900",
    "memory/memory.limit_in_bytes, 1000, memory/memory.stat, total_rss 300, 700"
  })
  void aContainerMayHaveLessMemory(
      String limitFile, String limit, String useFile, String use, long free) throws IOException {
    write("proc/meminfo", "MemFree:  1 kB\nMemAvailable:    8 kB\n");
    write("sys/fs/cgroup/" + limitFile, limit + "\n");
    write("sys/fs/cgroup/" + useFile, "file 5\n" + use + "\n");

    assertThat(new LinuxLoad(root).freeBytes()).isEqualTo(free);
  }
}
