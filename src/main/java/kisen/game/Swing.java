package kisen.game;

import java.util.List;
import kisen.shogi.Side;
import org.jspecify.annotations.Nullable;

/**
 * Where a game was lost: the greatest fall from one of the loser's scores to its next. A fall that
 * starts in a lost position or ends in a won one changed nothing, and does not count.
 *
 * @param ply the loser's move that came with the lower score, counted from 1 with the opening's
 * @param before in centipawns from the loser's view, with a mate in n as ±({@link #MATE} − n)
 */
public record Swing(int ply, int before, int after) {
  public static final int MATE = 32_000;

  /** Beyond this score a position is taken for won, and below minus this for lost. */
  private static final int DECIDED = 500;

  /** Returns null for a draw, and if there was no such fall. */
  public static @Nullable Swing of(GameRecord game) {
    Side loser = game.outcome().loser();
    if (loser == null) {
      return null;
    }
    List<Ply> plies = game.plies();
    Swing greatest = null;
    int before = Integer.MIN_VALUE;
    for (int i = game.opening().sideToMove() == loser ? 0 : 1; i < plies.size(); i += 2) {
      Score score = plies.get(i).info().score();
      if (score != null) {
        int after = score.onScale(MATE);
        boolean counts = before >= -DECIDED && after <= DECIDED;
        if (counts && before - after > (greatest == null ? 0 : greatest.fall())) {
          greatest = new Swing(game.opening().moves().size() + i + 1, before, after);
        }
        before = after;
      }
    }
    return greatest;
  }

  public int fall() {
    return before - after;
  }

  /** Returns the two scores, such as {@code +310 to -M6}. */
  public String scores() {
    return text(before) + " to " + text(after);
  }

  private static String text(int score) {
    int plies = MATE - Math.abs(score);
    String size = plies < Score.MATE_BAND ? "M" + (plies == 0 ? "" : plies) : "" + Math.abs(score);
    return (score > 0 ? "+" : score < 0 ? "-" : "") + size;
  }
}
