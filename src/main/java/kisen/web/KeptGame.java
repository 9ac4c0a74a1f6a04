package kisen.web;

import java.util.ArrayList;
import java.util.List;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.game.Swing;
import kisen.shogi.Ending;
import org.jspecify.annotations.Nullable;

/**
 * A finished game, with what a page shows of its plies packed into one array. Kept as objects, they
 * would be copied at every garbage collection, which slows a fast match. It never changes.
 */
final class KeptGame {
  private static final Score.Unit[] KINDS = Score.Unit.values();
  private static final int WORDS_PER_PLY = 4;
  private static final int KIND_SHIFT = 16;
  private static final int SCORE_SHIFT = 32;

  final GameId id;

  /** The game without its plies. */
  final GameRecord outline;

  final @Nullable Swing swing;

  private final long[] words;

  KeptGame(GameId id, GameRecord game) {
    this.id = id;
    outline = withPlies(game, List.of());
    swing = Swing.of(game);
    words = new long[WORDS_PER_PLY * game.plies().size()];
    int at = 0;
    for (Ply ply : game.plies()) {
      SearchInfo info = ply.info();
      Score score = info.score();
      long scoreBits =
          score == null
              ? 0
              : (long) score.value() << SCORE_SHIFT | (score.unit().ordinal() + 1L) << KIND_SHIFT;
      words[at++] = scoreBits | ply.move();
      words[at++] = ply.spentMicros();
      words[at++] = info.depth();
      words[at++] = info.nodes();
    }
  }

  /** Returns the fall of its swing, or 0. */
  int fall() {
    return swing == null ? 0 : swing.fall();
  }

  Ending ending() {
    return outline.outcome().ending();
  }

  /** Returns the number of plies, with those of the opening. */
  int plies() {
    return outline.length() + words.length / WORDS_PER_PLY;
  }

  GameRecord unpack() {
    var plies = new ArrayList<Ply>();
    long none = SearchInfo.UNKNOWN;
    for (int at = 0; at < words.length; at += WORDS_PER_PLY) {
      int kind = (int) words[at] >>> KIND_SHIFT;
      Score score = kind == 0 ? null : new Score(KINDS[kind - 1], (int) (words[at] >> SCORE_SHIFT));
      var info =
          new SearchInfo(
              score, words[at + 2], none, words[at + 3], none, none, none, "", List.of());
      plies.add(new Ply((char) words[at], words[at + 1], 0, info));
    }
    return withPlies(outline, plies);
  }

  private static GameRecord withPlies(GameRecord game, List<Ply> plies) {
    return new GameRecord(
        game.pairing(),
        game.opening(),
        game.start(),
        game.duration(),
        plies,
        game.outcome(),
        game.note(),
        game.evidence());
  }
}
