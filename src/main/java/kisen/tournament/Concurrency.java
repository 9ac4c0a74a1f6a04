package kisen.tournament;

import java.time.Duration;
import java.util.List;
import kisen.os.MachineLoad;
import org.jspecify.annotations.Nullable;

/**
 * How many slots a run has. With {@link #AUTO} it starts with as many as fit the physical cores. If
 * no clock runs, it then adds slots while CPUs are idle, as they are when engines sleep: YaneuraOu
 * does for 100 ms before each game. It belongs to the coordinator's thread.
 */
public final class Concurrency {
  /** Stands for the number in a {@link TournamentConfig}. */
  public static final int AUTO = 0;

  public static final int MAX = 1024;

  /** Engines that wait on something else, such as a GPU, leave CPUs idle however many there are. */
  private static final int MAX_SLOTS_PER_CPU = 8;

  /**
   * Engines that never sleep still leave a tenth of the time idle, in waking each other, and more
   * slots only slow them. So the first slot is added below this share, and others below the next.
   */
  private static final double CLEARLY_IDLE = 0.8;

  private static final double BUSY_ENOUGH = 0.95;
  private static final long FIRST_WINDOW_NANOS = Duration.ofMillis(200).toNanos();
  private static final long LAST_WINDOW_NANOS = Duration.ofSeconds(30).toNanos();

  /** Reviews this far apart mean that kisen was suspended or blocked, and its engines with it. */
  private static final long HELD_UP_NANOS = Duration.ofSeconds(1).toNanos();

  private final @Nullable Machine machine;
  private final int maxSlots;
  private int slots;
  private boolean hasGrown;

  /** A window doubles whenever it finds the CPUs busy, so that a short lull adds no slot. */
  private long windowNanos = FIRST_WINDOW_NANOS;

  private @Nullable Long windowStart;
  private long lastReviewNanos;

  /**
   * The machine as it is before any engine starts.
   *
   * @param cpus those that kisen may use, with each hardware thread counted
   */
  public record Machine(int physicalCores, int cpus, MachineLoad load, long freeBytes) {
    /** Looks at this machine if the run needs that, since it takes a moment. */
    public static @Nullable Machine ifNeeded(TournamentConfig config) {
      if (config.concurrency() != AUTO) {
        return null;
      }
      MachineLoad load = MachineLoad.ofThisMachine();
      return new Machine(
          Cores.physical(), Runtime.getRuntime().availableProcessors(), load, load.freeBytes());
    }
  }

  /** With no machine, it is the number that the configuration gives. */
  public Concurrency(TournamentConfig config, int coresPerGame, @Nullable Machine machine) {
    this.machine = machine;
    if (machine == null) {
      slots = config.concurrency();
      maxSlots = slots;
      return;
    }
    List<Integer> pinned = config.cpus();
    int cores =
        pinned == null || pinned.isEmpty()
            ? machine.physicalCores
            : Math.min(pinned.size(), machine.physicalCores);
    int allowed = (int) Math.min(MAX, EnginePool.slotsThatFilesAllow(config));
    slots = Math.max(1, Math.min(allowed, cores / coresPerGame));
    boolean mayGrow = !config.isTimed() && pinned == null && config.pause().isZero();
    maxSlots =
        Math.max(
            slots,
            mayGrow ? Math.min(allowed, MAX_SLOTS_PER_CPU * machine.cpus / coresPerGame) : 0);
  }

  /** Returns how many slots there are to be by now. */
  public int slots() {
    return slots;
  }

  /** Tells whether {@link #review} may still add any. */
  boolean mayGrow() {
    return slots < maxSlots;
  }

  /**
   * Looks at the machine if it is time to, and adds slots if it has room.
   *
   * @param haveAllMoved whether every slot has had a move. Until then engines are still loading.
   */
  void review(long nanos, boolean haveAllMoved) {
    if (nanos - lastReviewNanos > HELD_UP_NANOS) {
      windowStart = null;
    }
    lastReviewNanos = nanos;
    if (machine == null
        || !haveAllMoved
        || (windowStart != null && nanos - windowStart < windowNanos)) {
      return;
    }
    double busy = machine.load.busyShare();
    int more = 0;
    if (windowStart != null) {
      boolean isIdle = busy < (hasGrown ? BUSY_ENOUGH : CLEARLY_IDLE);
      // As many as would fill the idle time at the present rate, but at most as many again.
      int wanted = isIdle ? (int) Math.ceil(slots * Math.min(1, 1 / busy - 1)) : 0;
      more = (int) Math.min(Math.min(wanted, maxSlots - slots), roomInMemory(machine));
      windowNanos = more > 0 ? windowNanos : Math.min(2 * windowNanos, LAST_WINDOW_NANOS);
    }
    slots += more;
    hasGrown |= more > 0;
    windowStart = more > 0 ? null : (Long) nanos;
  }

  /** Returns how many more slots leave half of the memory that was free at the start. */
  private long roomInMemory(Machine machine) {
    long free = machine.load.freeBytes();
    long perSlot = Math.max(1, (machine.freeBytes - free) / slots);
    return Math.max(0, (free - machine.freeBytes / 2) / perSlot);
  }
}
