package kisen.tournament;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import kisen.os.Cpus;
import org.jspecify.annotations.Nullable;

/** Gives each slot cores of its own, which the engines that its thread starts inherit. */
final class Pinning {
  private static final Pinning OFF = new Pinning(List.of());
  private static final String PLAYING_ON = " Games are not pinned to cores.";

  private final List<List<Integer>> cpusBySlot;
  private final AtomicBoolean warned = new AtomicBoolean();

  private Pinning(List<List<Integer>> cpusBySlot) {
    this.cpusBySlot = cpusBySlot;
  }

  /** Shares out the wanted CPUs, or all if none is named. With null it pins nothing. */
  static Pinning plan(@Nullable List<Integer> wanted, int slots, int coresEach, Notices notices) {
    if (wanted == null) {
      return OFF;
    }
    Cores cores;
    try {
      cores = Cores.available().within(wanted);
    } catch (IOException e) {
      notices.warn("-use-affinity works on Linux and Windows alone." + PLAYING_ON);
      return OFF;
    }
    List<List<Integer>> shares = cores.share(slots, coresEach);
    if (shares.isEmpty()) {
      shares = cores.split().share(slots, coresEach);
      notices.warn(
          "-use-affinity needs %s physical cores, and has %s."
                  .formatted(slots * coresEach, cores.count())
              + (shares.isEmpty() ? PLAYING_ON : " Games are pinned to hardware threads."));
    }
    return new Pinning(shares);
  }

  boolean isOff() {
    return cpusBySlot.isEmpty();
  }

  void pinThisThread(int slot, Consumer<String> warn) {
    if (isOff()) {
      return;
    }
    if (!Cpus.pinThisThread(cpusBySlot.get(slot)) && !warned.getAndSet(true)) {
      warn.accept("-use-affinity could not run taskset, which is part of util-linux." + PLAYING_ON);
    }
  }
}
