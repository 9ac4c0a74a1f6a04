package kisen.tournament;

import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import kisen.error.BadInputException;
import kisen.os.Memory;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;
import kisen.usi.EngineHost;
import kisen.usi.UsiPlayer;

/** The players of one slot. It belongs to that slot's thread. */
final class EnginePool {
  /**
   * Engines are slow to load, but can take gigabytes each. So many keep running in any case, and
   * more while half of the memory is left.
   */
  private static final int ALWAYS_RUNNING = 4;

  private static final double MEMORY_TO_LEAVE = 0.5;

  /** The most of all slots together, whose pipes fit within the usual limit of 1,024 files. */
  private static final int MAX_RUNNING = 256;

  private static final int PIPES_PER_ENGINE = 3;
  private static final int OTHER_FILES = 64;

  /** Every system allows so many open files, and asking for its limit slows the start. */
  private static final int ALWAYS_ALLOWED_FILES = 256;

  private final List<EngineConfig> engines;
  private final IntFunction<EngineCommand> programs;
  private final EngineHost host;
  private final long mostRunning;

  /** By engine index, the least recently used first. */
  private final Map<Integer, UsiPlayer> players = new LinkedHashMap<>(8, 0.75f, true);

  EnginePool(TournamentConfig config, IntFunction<EngineCommand> programs, EngineHost host) {
    engines = config.engines();
    mostRunning = mostRunning(slots(config));
    this.programs = programs;
    this.host = host;
  }

  private static long slots(TournamentConfig config) {
    return Math.min(config.likelySlots(), config.schedule().games());
  }

  private static long mostRunning(long slots) {
    return Math.max(ALWAYS_RUNNING, MAX_RUNNING / slots);
  }

  /** With no file left to open, engines would die as they start, and be blamed for it. */
  static void refuseTooManyPipes(TournamentConfig config) {
    long slots = slots(config);
    long needed = OTHER_FILES + slots * pipesPerSlot(config);
    if (needed > ALWAYS_ALLOWED_FILES && needed > allowedFiles()) {
      throw new BadInputException(
          "%s games at once need %s open files, and the system allows %s."
                  .formatted(slots, needed, allowedFiles())
              + " Lower -concurrency, or raise ulimit -n.");
    }
  }

  static long slotsThatFilesAllow(TournamentConfig config) {
    return (allowedFiles() - OTHER_FILES) / pipesPerSlot(config);
  }

  private static long pipesPerSlot(TournamentConfig config) {
    return PIPES_PER_ENGINE * Math.min(config.engines().size(), mostRunning(slots(config)));
  }

  private static long allowedFiles() {
    return ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean system
        ? system.getMaxFileDescriptorCount()
        : Long.MAX_VALUE;
  }

  UsiPlayer player(int engine) {
    UsiPlayer player = players.get(engine);
    if (player == null) {
      if (players.size() >= mostRunning
          || (players.size() >= ALWAYS_RUNNING && Memory.availableShare() < MEMORY_TO_LEAVE)) {
        players.remove(players.keySet().iterator().next()).close();
      }
      player = new UsiPlayer(engines.get(engine), host, () -> programs.apply(engine));
      players.put(engine, player);
    }
    return player;
  }
}
