package kisen.game;

import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import kisen.book.Opening;
import kisen.shogi.Outcome;
import kisen.shogi.Side;
import org.jspecify.annotations.Nullable;

/**
 * A finished game, with all that any report or export needs.
 *
 * @param start when it began, to the millisecond, in the time zone of the machine that played it
 * @param plies the legal moves after the opening; a late or illegal move is not among them
 * @param note for a fault, what the loser did, such as the move that it sent; otherwise empty. It
 *     can hold an engine's text, so escape it.
 * @param evidence null unless the game ended in a fault, and in journals from before it was kept
 */
public record GameRecord(
    Pairing pairing,
    Opening opening,
    OffsetDateTime start,
    Duration duration,
    List<Ply> plies,
    Outcome outcome,
    String note,
    @Nullable FaultEvidence evidence) {

  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  public GameRecord(
      Pairing pairing,
      Opening opening,
      OffsetDateTime start,
      Duration duration,
      List<Ply> plies,
      Outcome outcome,
      String note) {
    this(pairing, opening, start, duration, plies, outcome, note, null);
  }

  /** Returns the side that lost by a fault, if one did. */
  public @Nullable Side culprit() {
    return outcome.ending().isFault() ? outcome.loser() : null;
  }

  /** Returns the number of plies, with those of the opening. */
  public int length() {
    return opening.moves().size() + plies.size();
  }

  /** Returns a hash of the opening and the moves, equal for games that repeat each other. */
  public long movesHash() {
    long hash = 0;
    String sfen = opening.sfen();
    for (int i = 0, end = sfen.lastIndexOf(' '); i < end; i++) {
      hash = mix(hash, sfen.charAt(i));
    }
    for (int move : opening.moves()) {
      hash = mix(hash, move);
    }
    for (Ply ply : plies) {
      hash = mix(hash, ply.move());
    }
    return hash;
  }

  /** Folds one more value into a hash. */
  public static long mix(long hash, long value) {
    long product = (hash ^ value) * MULTIPLIER + 1;
    return product ^ (product >>> 32);
  }
}
