package kisen.os;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * The load as Linux tells it. Java's own figures would not do: its free memory leaves out the page
 * cache, and its CPU load is a share of CPUs that kisen may not be allowed.
 */
final class LinuxLoad implements MachineLoad {
  /** The times on a CPU's line of /proc/stat, and the two among them in which it had no work. */
  private static final int TIMES = 8;

  private static final int IDLE = 4;
  private static final int WAITING_FOR_DISK = 5;

  private final Path root;
  private long busyTicks;
  private long allTicks;

  LinuxLoad(Path root) {
    this.root = root;
  }

  @Override
  public double busyCpus() {
    long busy = 0;
    long all = 0;
    int cpus = 0;
    for (String line : lines("proc/stat")) {
      String[] words = StringUtils.split(line);
      if (words.length > TIMES && words[0].matches("cpu\\d+")) {
        cpus++;
        for (int i = 1; i <= TIMES; i++) {
          long ticks = NumberUtils.toLong(words[i]);
          all += ticks;
          busy += i == IDLE || i == WAITING_FOR_DISK ? 0 : ticks;
        }
      }
    }
    double share = (double) (busy - busyTicks) / (double) (all - allTicks);
    busyTicks = busy;
    allTicks = all;
    return share * cpus;
  }

  /** A container may have a limit of its own, by either version of cgroups. */
  @Override
  public long freeBytes() {
    long available = 1024 * number("proc/meminfo", "MemAvailable:", 0);
    String group = "sys/fs/cgroup/";
    return Math.min(
        available,
        Math.min(
            number(group + "memory.max", "", Long.MAX_VALUE)
                - number(group + "memory.stat", "anon ", 0),
            number(group + "memory/memory.limit_in_bytes", "", Long.MAX_VALUE)
                - number(group + "memory/memory.stat", "total_rss ", 0)));
  }

  private long number(String file, String key, long otherwise) {
    for (String line : lines(file)) {
      if (line.startsWith(key)) {
        return NumberUtils.toLong(StringUtils.getDigits(line), otherwise);
      }
    }
    return otherwise;
  }

  private List<String> lines(String file) {
    try {
      return Files.readAllLines(root.resolve(file));
    } catch (IOException e) {
      return List.of();
    }
  }
}
