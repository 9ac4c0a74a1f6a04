package kisen.tournament;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import kisen.os.Cpus;

/** Physical cores, each as the list of its CPUs: more than one where a core has SMT. */
public record Cores(List<List<Integer>> cpusByCore) {
  /** Returns the cores that kisen may use. */
  static Cores available() throws IOException {
    return new Cores(Cpus.byCore());
  }

  /** Returns these cores with only the wanted CPUs, or with all if none is named. */
  Cores within(List<Integer> wanted) {
    return new Cores(
        cpusByCore.stream()
            .map(
                core ->
                    core.stream().filter(cpu -> wanted.isEmpty() || wanted.contains(cpu)).toList())
            .filter(core -> !core.isEmpty())
            .toList());
  }

  /** Returns how many physical cores kisen may use, as far as the system tells. */
  public static int physical() {
    int cpus = Runtime.getRuntime().availableProcessors();
    try {
      return Math.max(1, Math.min(cpus, available().count()));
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
