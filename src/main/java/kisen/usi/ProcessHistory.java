package kisen.usi;

import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import kisen.game.FaultEvidence;
import kisen.shogi.Move;
import org.jspecify.annotations.Nullable;

/** What a player's process has done that no game's record tells. It belongs to that player. */
final class ProcessHistory {
  private static final int MAX_GAMES = 20;
  private static final int MAX_PONDERS = 512;

  private final Queue<Long> games = new ArrayDeque<>();
  private final Map<Integer, Integer> ponders = new TreeMap<>();
  private @Nullable EngineProcess process;
  private long game;
  private int plies;

  void started(EngineProcess other) {
    process = other;
    games.clear();
  }

  void entered(long number) {
    game = number;
    plies = 0;
    ponders.clear();
  }

  void moved() {
    plies++;
  }

  void pondered(int move) {
    if (ponders.size() < MAX_PONDERS) {
      ponders.put(plies, move);
    }
  }

  void finishedGame() {
    games.add(game);
    if (games.size() > MAX_GAMES) {
      games.remove();
    }
  }

  @Nullable FaultEvidence evidence() {
    var moves = new TreeMap<Integer, String>();
    ponders.forEach((ply, move) -> moves.put(ply, Move.toUsi(move)));
    return process == null ? null : process.evidence(moves, games.stream().toList());
  }
}
