package kisen.export;

import kisen.game.GameRecord;
import kisen.notation.CsaNames;
import kisen.shogi.Outcome;
import kisen.shogi.Side;

/** How records tell the end of a game. Most words of KIF and CSA speak of the side to move. */
final class Endings {
  private Endings() {}

  /** Returns the reason and, after a fault, what the loser did. The text is not yet escaped. */
  static String inWords(GameRecord game) {
    return game.outcome().reason() + (game.note().isEmpty() ? "" : ": " + game.note());
  }

  /** Returns the word that takes the place of the next move, which is all that tsshogi reads. */
  static String kifWord(Outcome outcome, Side toMove) {
    return switch (outcome.ending()) {
      case RESIGNATION, ADJUDICATED_WIN, TRY -> "投了";
      case MATE, NO_LEGAL_MOVE -> "詰み";
      case TIME_FORFEIT -> toMove == outcome.loser() ? "切れ負け" : "反則勝ち";
      case ILLEGAL_MOVE, PERPETUAL_CHECK, FALSE_DECLARATION, DISCONNECT, STALL ->
          toMove == outcome.loser() ? "反則負け" : "反則勝ち";
      case DECLARATION -> "入玉勝ち";
      case REPETITION -> "千日手";
      case DRAWN_DECLARATION, ADJUDICATED_DRAW, MOVE_LIMIT -> "持将棋";
    };
  }

  /** Returns the end of the closing line, which is all that cshogi reads. */
  static String kifSummary(Outcome outcome, Side toMove, boolean atOdds) {
    String word = kifWord(outcome, toMove);
    Side winner = outcome.winner();
    if (winner == null) {
      return word;
    }
    return switch (word) {
      case "反則負け", "反則勝ち", "入玉勝ち" -> KifText.title(toMove, atOdds) + "の" + word;
      default -> KifText.title(winner, atOdds) + "の勝ち";
    };
  }

  /** A mate is written as a resignation, since cshogi scores {@code %TSUMI} as a draw. */
  static String csa(Outcome outcome, Side toMove) {
    Side loser = outcome.winner() == toMove ? toMove.opponent() : toMove;
    String foul = "%" + CsaNames.sign(loser) + "ILLEGAL_ACTION";
    return switch (outcome.ending()) {
      case RESIGNATION, ADJUDICATED_WIN, TRY, MATE, NO_LEGAL_MOVE -> "%TORYO";
      case TIME_FORFEIT -> toMove == loser ? "%TIME_UP" : foul;
      case ILLEGAL_MOVE, FALSE_DECLARATION, DISCONNECT, STALL ->
          toMove == loser ? "%ILLEGAL_MOVE" : foul;
      case PERPETUAL_CHECK -> foul;
      case DECLARATION -> "%KACHI";
      case REPETITION -> "%SENNICHITE";
      case MOVE_LIMIT -> "%JISHOGI";
      case DRAWN_DECLARATION, ADJUDICATED_DRAW -> "%HIKIWAKE";
    };
  }
}
