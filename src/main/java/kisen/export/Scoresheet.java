package kisen.export;

import java.util.ArrayList;
import java.util.List;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.game.SearchInfo;
import kisen.shogi.Handicap;
import kisen.shogi.Move;
import kisen.shogi.Outcome;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import kisen.shogi.Side;
import org.jspecify.annotations.Nullable;

/**
 * A game as KIF and CSA tell it. Their words for an ending speak of the side to move, so a player
 * who loses by adjudication just after moving resigns in place of that move.
 *
 * @param start the position before the first ply, for the writer to play on
 * @param handicap the name of that position, if it has one
 * @param plies the opening's moves, with no time or score, and then the engines'
 * @param toMove the side to move after those plies
 * @param remark the ending in words, not yet escaped
 */
record Scoresheet(
    Position start, @Nullable Handicap handicap, List<Ply> plies, Side toMove, String remark) {

  static Scoresheet of(GameRecord game) {
    String sfen = game.opening().sfen();
    Position start = Sfen.parse(sfen);
    var plies = new ArrayList<Ply>();
    for (int move : game.opening().moves()) {
      plies.add(new Ply(move, 0, 0, SearchInfo.NONE));
    }
    plies.addAll(game.plies());
    Side toMove = plies.size() % 2 == 0 ? start.sideToMove() : start.sideToMove().opponent();
    String remark = Endings.inWords(game);
    if (toMove == game.outcome().winner() && isResignation(game.outcome()) && !plies.isEmpty()) {
      remark += ", after " + Move.toUsi(plies.remove(plies.size() - 1).move());
      toMove = toMove.opponent();
    }
    return new Scoresheet(start, handicap(sfen), plies, toMove, remark);
  }

  private static boolean isResignation(Outcome outcome) {
    return switch (outcome.ending()) {
      case RESIGNATION, ADJUDICATED_WIN, TRY -> true;
      default -> false;
    };
  }

  private static @Nullable Handicap handicap(String sfen) {
    int beforeMoveNumber = sfen.lastIndexOf(' ') + 1;
    for (Handicap handicap : Handicap.values()) {
      if (sfen.regionMatches(0, handicap.sfen(), 0, beforeMoveNumber)) {
        return handicap;
      }
    }
    return null;
  }
}
