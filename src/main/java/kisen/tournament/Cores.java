package kisen.tournament;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeSet;

/** Physical cores, each as the list of its CPUs: more than one where a core has SMT. */
public record Cores(List<List<Integer>> cpusByCore) {
  private static final String ALLOWED = "Cpus_allowed_list:";
  private static final int MAX_CPU = 8191;

  /**
   * Reads a list of CPUs such as {@code 0,2,4-7}.
   *
   * @throws IllegalArgumentException if the text is no such list
   */
  public static List<Integer> parseCpus(String text) {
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

  /** Asks Linux, below the given root, for the cores that kisen may use and that are wanted. */
  static Cores available(Path root, List<Integer> wanted) throws IOException {
    var cores = new LinkedHashMap<String, List<Integer>>();
    for (String line : Files.readAllLines(root.resolve("proc/self/status"))) {
      if (line.startsWith(ALLOWED)) {
        for (int cpu : parseCpus(line.substring(ALLOWED.length()))) {
          Path siblings =
              root.resolve("sys/devices/system/cpu/cpu" + cpu + "/topology/thread_siblings_list");
          if (wanted.isEmpty() || wanted.contains(cpu)) {
            // Some containers hide the topology.
            String core = Files.exists(siblings) ? Files.readString(siblings) : "cpu " + cpu;
            cores.computeIfAbsent(core, key -> new ArrayList<>()).add(cpu);
          }
        }
      }
    }
    return new Cores(List.copyOf(cores.values()));
  }

  /** Returns how many physical cores kisen may use, as far as the system tells. */
  public static int physical() {
    int cpus = Runtime.getRuntime().availableProcessors();
    try {
      return Math.max(1, Math.min(cpus, available(Path.of("/"), List.of()).count()));
    } catch (IOException e) {
      return cpus;
    }
  }

  int count() {
    return cpusByCore.size();
  }

  /** Returns these CPUs with each one taken for a core. */
  Cores split() {
    return new Cores(cpusByCore.stream().flatMap(List::stream).map(List::of).toList());
  }

  /** Returns each slot's CPUs, or nothing if there are too few cores. */
  List<List<Integer>> share(int slots, int coresEach) {
    var shares = new ArrayList<List<Integer>>();
    for (int slot = 0; slot < slots && slots * coresEach <= count(); slot++) {
      var cpus = new ArrayList<Integer>();
      cpusByCore.subList(slot * coresEach, (slot + 1) * coresEach).forEach(cpus::addAll);
      shares.add(cpus);
    }
    return shares;
  }
}
