package kisen.tournament;

import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import kisen.error.BadInputException;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;
import kisen.usi.EngineHost;
import kisen.usi.UsiPlayer;

/** The players of one slot. It belongs to that slot's thread. */
final class EnginePool {
  /** Engines can take gigabytes each, so in a large field only the latest used keep running. */
  private static final int MAX_RUNNING = 4;

  private static final int PIPES_PER_ENGINE = 3;
  private static final int OTHER_FILES = 64;

  /** Every system allows so many open files, and asking for its limit slows the start. */
  private static final int ALWAYS_ALLOWED_FILES = 256;

  private final List<EngineConfig> engines;
  private final IntFunction<EngineCommand> programs;
  private final EngineHost host;

  /** By engine index, the least recently used first. */
  private final Map<Integer, UsiPlayer> players = new LinkedHashMap<>(8, 0.75f, true);

  EnginePool(List<EngineConfig> engines, IntFunction<EngineCommand> programs, EngineHost host) {
    this.engines = engines;
    this.programs = programs;
    this.host = host;
  }

  /** With no file left to open, engines would die as they start, and be blamed for it. */
  static void refuseTooManyPipes(TournamentConfig config) {
    long slots = Math.min(config.concurrency(), config.schedule().games());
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

  private static int pipesPerSlot(TournamentConfig config) {
    return PIPES_PER_ENGINE * Math.min(config.engines().size(), MAX_RUNNING);
  }

  private static long allowedFiles() {
    return ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean system
        ? system.getMaxFileDescriptorCount()
        : Long.MAX_VALUE;
  }

  UsiPlayer player(int engine) {
    UsiPlayer player = players.get(engine);
    if (player == null) {
      if (players.size() == MAX_RUNNING) {
        players.remove(players.keySet().iterator().next()).close();
      }
      player = new UsiPlayer(engines.get(engine), host, () -> programs.apply(engine));
      players.put(engine, player);
    }
    return player;
  }
}
