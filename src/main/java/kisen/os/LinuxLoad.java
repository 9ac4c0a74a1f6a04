package kisen.os;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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

  private static final String GROUP = "sys/fs/cgroup/";

  private final Path root;

  /** As /proc/stat names them. */
  private final Set<String> allowedCpus = new HashSet<>();

  private final RecentShare busyTicks = new RecentShare();
  private final RecentShare throttledPeriods = new RecentShare();

  LinuxLoad(Path root) {
    this.root = root;
    try {
      Cpus.byCoreOnLinux(root).forEach(core -> core.forEach(cpu -> allowedCpus.add("cpu" + cpu)));
    } catch (IOException e) {
      // With no CPU to look at, the load is unknown.
    }
  }

  /** A container that has used up its quota of CPU time is busy, however idle the CPUs are. */
  @Override
  public double busyShare() {
    long busy = 0;
    long all = 0;
    for (String line : lines("proc/stat")) {
      String[] words = StringUtils.split(line);
      if (words.length > TIMES && allowedCpus.contains(words[0])) {
        for (int i = 1; i <= TIMES; i++) {
          long ticks = NumberUtils.toLong(words[i]);
          all += ticks;
          busy += i == IDLE || i == WAITING_FOR_DISK ? 0 : ticks;
        }
      }
    }
    double share = busyTicks.update(busy, all);
    double throttled = throttledPeriods.update(cpuStat("nr_throttled "), cpuStat("nr_periods "));
    return throttled > share ? throttled : share;
  }

  private long cpuStat(String key) {
    return number(GROUP + "cpu.stat", key, number(GROUP + "cpu/cpu.stat", key, 0));
  }

  /** A container may have a limit of its own, by either version of cgroups. */
  @Override
  public long freeBytes() {
    long available = 1024 * number("proc/meminfo", "MemAvailable:", 0);
    return Math.min(
        available,
        Math.min(
            number(GROUP + "memory.max", "", Long.MAX_VALUE)
                - number(GROUP + "memory.stat", "anon ", 0),
            number(GROUP + "memory/memory.limit_in_bytes", "", Long.MAX_VALUE)
                - number(GROUP + "memory/memory.stat", "total_rss ", 0)));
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
