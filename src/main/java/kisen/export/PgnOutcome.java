package kisen.export;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import kisen.book.PgnGame;
import kisen.shogi.Ending;
import kisen.shogi.Outcome;
import kisen.shogi.Side;
import org.jspecify.annotations.Nullable;

/**
 * How a PGN says that a game ended.
 *
 * @param isAssumed whether it names no ending, so that the plainest one stands in
 */
record PgnOutcome(Outcome outcome, boolean isAssumed) {
  /** Words of Termination and of other runners' last comments. Faults come first, as they rule. */
  private static final List<Map.Entry<Ending, Pattern>> WORDS =
      List.of(
          words(Ending.TIME_FORFEIT, "on time|time.?(?:forfeit|out|up|loss)|\\bflag|切れ負け|時間切れ"),
          words(Ending.STALL, "\\bstall"),
          words(Ending.DISCONNECT, "abandon|disconnect|crash|death|emergency|unterminated|接続切れ"),
          words(Ending.PERPETUAL_CHECK, "perpetual|連続王手"),
          words(Ending.ILLEGAL_MOVE, "illegal|infraction|foul|forfeit|invalid|反則"),
          words(Ending.DECLARATION, "impasse|declar|入玉"),
          words(Ending.REPETITION, "repetition|sennichite|千日手"),
          words(Ending.DRAWN_DECLARATION, "impasse|jishogi|持将棋"),
          words(Ending.ADJUDICATED_WIN, "adjudicat"),
          words(Ending.RESIGNATION, "resign|mate[sd]?\\b|normal|投了|詰み"));

  /** What an engine printed stands in quotes. */
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

  private static Map.Entry<Ending, Pattern> words(Ending ending, String pattern) {
    return Map.entry(ending, Pattern.compile(pattern, Pattern.CASE_INSENSITIVE));
  }

  /** Gives null for a game with no result, and for a draw that a fault brought about. */
  static @Nullable PgnOutcome of(PgnGame game) {
    if (!List.of("1-0", "0-1", "1/2-1/2").contains(game.result())) {
      return null;
    } else if (game.byRules() != null) {
      return new PgnOutcome(game.byRules(), false);
    }
    Side winner =
        switch (game.result()) {
          case "1-0" -> Side.SENTE;
          case "0-1" -> Side.GOTE;
          default -> null;
        };
    String comment = QUOTED.matcher(game.comments().get(game.moves().size())).replaceAll("");
    Ending own = inOwnWords(game.tags().get("Event") + " " + comment, winner);
    Ending usual = inUsualWords(game.tags().get("Termination") + " " + comment, winner);
    boolean ownMissesFault = own != null && !own.isFault() && usual != null && usual.isFault();
    Ending ending = own == null || ownMissesFault ? usual : own;
    if (ending == null) {
      ending = winner == null ? Ending.ADJUDICATED_DRAW : Ending.RESIGNATION;
      return new PgnOutcome(new Outcome(ending, winner), true);
    }
    return ending.isFault() && winner == null
        ? null
        : new PgnOutcome(new Outcome(ending, winner), false);
  }

  /** Looks for kisen's words, which a worker's games have in their event. */
  private static @Nullable Ending inOwnWords(String text, @Nullable Side winner) {
    Ending found = null;
    // The last match counts, since the move limit's words begin with those of another draw.
    for (Ending ending : Ending.values()) {
      if (ending.isDraw() == (winner == null)
          && text.contains(new Outcome(ending, winner).reason())) {
        found = ending;
      }
    }
    return found;
  }

  private static @Nullable Ending inUsualWords(String text, @Nullable Side winner) {
    for (Map.Entry<Ending, Pattern> words : WORDS) {
      Ending ending = words.getKey();
      if ((ending.isFault() || ending.isDraw() == (winner == null))
          && words.getValue().matcher(text).find()) {
        return ending;
      }
    }
    return null;
  }
}
