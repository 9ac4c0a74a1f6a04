package kisen.training;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import kisen.game.GameRecord;
import kisen.game.HashCounter;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.shogi.Move;
import kisen.shogi.Position;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the positions of a run's games that go into training data, and counts them. The same
 * games in the same order give the same choice, which is all that a resume needs. It belongs to one
 * thread.
 */
public final class PositionSelector {
  /** So many games take 48 MB to remember. A larger book may take more. */
  private static final long MIN_REMEMBERED = 3_000_000;

  private final PositionFilter filter;
  private final long limit;
  private final long gamesPerPass;
  private final boolean endsWithGame;
  private final HashCounter seenGames;
  private final @Nullable SeenPositions seenPositions;
  private final long[] dropped = new long[DropReason.values().length];
  private long positions;
  private @Nullable GameRecord lastGame;
  private BitSet lastChoice = new BitSet();

  /**
   * Starts before a run's first game.
   *
   * @param endsWithGame whether the game that reaches the limit is kept to its end
   * @param gamesPerPass how many games one pass over the book has
   */
  public PositionSelector(PositionFilter filter, boolean endsWithGame, long gamesPerPass) {
    this.filter = filter;
    this.gamesPerPass = gamesPerPass;
    this.endsWithGame = endsWithGame;
    limit = filter.limit() == null ? Long.MAX_VALUE : filter.limit();
    seenGames = new HashCounter(Math.max(MIN_REMEMBERED, gamesPerPass));
    seenPositions =
        filter.uniqueMegabytes() == 0 ? null : new SeenPositions(filter.uniqueMegabytes());
  }

  /** Returns one that has yet to see the first game. */
  public PositionSelector restarted() {
    return new PositionSelector(filter, endsWithGame, gamesPerPass);
  }

  /**
   * Takes the next game, and returns the indices of the plies that were played from its chosen
   * positions. Asked about that very game again it gives the same answer, so that outputs can share
   * it.
   */
  @SuppressWarnings("ReferenceEquality") // An equal game is a repeat.
  public BitSet choose(GameRecord game) {
    if (game != lastGame) {
      lastGame = game;
      lastChoice = isFull() ? new BitSet() : chooseAnew(game);
    }
    return lastChoice;
  }

  private BitSet chooseAnew(GameRecord game) {
    var chosen = new BitSet();
    boolean isFault = game.outcome().ending().isFault();
    if (isFault
        || !seenGames.isNew(GameRecord.mix(game.movesHash(), game.opening().moves().size()))) {
      DropReason reason = isFault ? DropReason.FAULT : DropReason.REPEATED_GAME;
      dropped[reason.ordinal()] += game.plies().size();
      return chosen;
    }
    Position position = game.opening().position();
    for (int i = 0; i < game.plies().size() && (endsWithGame || !isFull()); i++) {
      Ply ply = game.plies().get(i);
      DropReason reason = objection(position, ply);
      if (reason == null) {
        chosen.set(i);
        positions++;
      } else {
        dropped[reason.ordinal()]++;
      }
      position.make(ply.move());
    }
    return chosen;
  }

  private @Nullable DropReason objection(Position position, Ply ply) {
    Score score = ply.info().exactScore();
    Integer maxScore = filter.maxScore();
    if (score == null) {
      return DropReason.NO_SCORE;
    } else if (position.moveNumber() <= filter.minPly()) {
      return DropReason.PLY;
    } else if (maxScore != null
        && (score.unit() != Score.Unit.CENTIPAWNS || Math.abs(score.value()) > maxScore)) {
      return DropReason.SCORE;
    } else if (filter.skipsChecks() && position.inCheck()) {
      return DropReason.CHECK;
    } else if (filter.skipsCaptures() && position.pieceAt(Move.to(ply.move())) != null) {
      return DropReason.CAPTURE;
    }
    return seenPositions == null || seenPositions.isNew(position.hash())
        ? null
        : DropReason.DUPLICATE;
  }

  /** Returns how many positions have been chosen. */
  public long positions() {
    return positions;
  }

  /** Returns how many are wanted, or null for all. */
  public @Nullable Long limit() {
    return filter.limit();
  }

  public boolean isFull() {
    return positions >= limit;
  }

  /** Returns how many were dropped, under the name of each reason in JSON. */
  public Map<String, Long> dropped() {
    var counts = new LinkedHashMap<String, Long>();
    for (DropReason reason : DropReason.values()) {
      counts.put(reason.key(), dropped[reason.ordinal()]);
    }
    return counts;
  }

  /** Returns a text such as {@code dropped 12: 9 in check, 3 duplicates}. */
  public String droppedInWords() {
    long total = 0;
    var reasons = new StringJoiner(", ");
    for (DropReason reason : DropReason.values()) {
      long count = dropped[reason.ordinal()];
      total += count;
      if (count > 0) {
        reasons.add(count + " " + reason.words());
      }
    }
    return total == 0 ? "dropped none" : "dropped " + total + ": " + reasons;
  }
}
