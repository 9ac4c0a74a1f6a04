package kisen.tournament;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kisen.error.RunFailedException;
import kisen.usi.EngineFiles;
import kisen.usi.EngineHost;
import kisen.usi.UsiEngine;
import kisen.usi.UsiPlayer;

/** The players of one slot. It belongs to that slot's thread. */
final class Roster {
  /** Engines can take gigabytes each, so in a large field only the latest used keep running. */
  private static final int MAX_RUNNING = 4;

  private final Run run;
  private final List<EngineFiles> files;
  private final EngineHost host;

  /** By engine index, the least recently used first. */
  private final Map<Integer, UsiPlayer> players = new LinkedHashMap<>(8, 0.75f, true);

  Roster(Run run, List<EngineFiles> files, EngineHost host) {
    this.run = run;
    this.files = files;
    this.host = host;
  }

  void adopt(int engine, UsiEngine started) {
    player(engine).adopt(started);
  }

  UsiPlayer player(int engine) {
    UsiPlayer player = players.get(engine);
    if (player == null) {
      if (players.size() == MAX_RUNNING) {
        players.remove(players.keySet().iterator().next()).close();
      }
      player =
          new UsiPlayer(
              run.config().engines().get(engine),
              run.names().get(engine),
              host,
              () -> refuseChanges(engine));
      players.put(engine, player);
    }
    return player;
  }

  private void refuseChanges(int engine) {
    List<Path> changed = files.get(engine).changed();
    if (!changed.isEmpty()) {
      throw new RunFailedException(
          "Engine \"%s\" was not started again, because %s has changed since the run began."
                  .formatted(run.names().get(engine), changed.get(0))
              + " Put the old file back, or resume with --allow-changes.");
    }
  }
}
