package kisen.os;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Tells which CPUs kisen may use, and pins engines to some. Java has no call for either. */
public final class Cpus {
  private static final String ALLOWED = "Cpus_allowed_list:";
  private static final int MAX_CPU = 8191;

  private Cpus() {}

  /**
   * Reads a list of CPUs such as {@code 0,2,4-7}.
   *
   * @throws IllegalArgumentException if the text is no such list
   */
  public static List<Integer> parse(String text) {
    var cpus = new TreeSet<Integer>();
    for (String range : text.strip().split(",", -1)) {
      String[] ends = range.split("-", 2);
      int first = Integer.parseInt(ends[0]);
      int last = Integer.parseInt(ends[ends.length - 1]);
      if (first > last || last > MAX_CPU) {
        throw new IllegalArgumentException(range);
      }
      for (int cpu = first; cpu <= last; cpu++) {
        cpus.add(cpu);
      }
    }
    return List.copyOf(cpus);
  }

  /**
   * Returns the CPUs that kisen may use, as one list for each physical core.
   *
   * @throws IOException on a system that does not tell, such as macOS
   */
  public static List<List<Integer>> byCore() throws IOException {
    return Os.IS_WINDOWS ? WindowsCpus.byCore() : byCoreOnLinux(Path.of("/"));
  }

  static List<List<Integer>> byCoreOnLinux(Path root) throws IOException {
    var cores = new LinkedHashMap<String, List<Integer>>();
    for (String line : Files.readAllLines(root.resolve("proc/self/status"))) {
      if (line.startsWith(ALLOWED)) {
        for (int cpu : parse(line.substring(ALLOWED.length()))) {
          Path siblings =
              root.resolve("sys/devices/system/cpu/cpu" + cpu + "/topology/thread_siblings_list");
          // Some containers hide the topology.
          String core = Files.exists(siblings) ? Files.readString(siblings) : "cpu " + cpu;
          cores.computeIfAbsent(core, key -> new ArrayList<>()).add(cpu);
        }
      }
    }
    return List.copyOf(cores.values());
  }

  /**
   * Pins the processes that this thread starts from now on, itself or through threads of its own.
   * Returns false if that takes {@code taskset}, as on Linux, and it did not run.
   */
  public static boolean pinThisThread(List<Integer> cpus) {
    if (Os.IS_WINDOWS) {
      WindowsCpus.chooseForThisThread(cpus);
      return true;
    }
    String list = cpus.stream().map(String::valueOf).collect(Collectors.joining(","));
    try {
      Path thread = Files.readSymbolicLink(Path.of("/proc/thread-self")).getFileName();
      ProcessBuilder taskset =
          new ProcessBuilder("taskset", "-pc", list, String.valueOf(thread))
              .redirectOutput(Redirect.DISCARD)
              .redirectError(Redirect.DISCARD);
      return ProcessStarter.start(taskset, 0).waitFor() == 0;
    } catch (IOException e) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
