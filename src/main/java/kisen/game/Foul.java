package kisen.game;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.shogi.Ending;
import kisen.shogi.IllegalMoves;
import kisen.shogi.ImpasseRule;
import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.shogi.Square;
import org.jspecify.annotations.Nullable;

/**
 * Why a game's last move or declaration was against the rules. It follows from the record, so the
 * games of any journal have it.
 *
 * @param reason a clause, such as "there is no piece on 5e"
 * @param squares the USI names of those in question
 */
public record Foul(String reason, List<String> squares) {
  /** As {@link Game} words its note. */
  private static final Pattern SENT = Pattern.compile("sent \"(.*)\", which cannot be played in ");

  /** Returns null for a game that ended in any other way. */
  public static @Nullable Foul of(GameRecord game, ImpasseRule rule) {
    Ending ending = game.outcome().ending();
    if (ending != Ending.ILLEGAL_MOVE
        && ending != Ending.FALSE_DECLARATION
        && ending != Ending.PERPETUAL_CHECK) {
      return null;
    }
    Position position = game.opening().position();
    game.plies().forEach(ply -> position.make(ply.move()));
    if (ending == Ending.ILLEGAL_MOVE) {
      return ofMove(game.note(), position);
    } else if (ending == Ending.PERPETUAL_CHECK) {
      return new Foul("perpetual check loses", kingOf(game.outcome().winner(), position));
    }
    String objection = rule.objection(position);
    return objection == null ? null : new Foul(objection, kingOf(game.culprit(), position));
  }

  private static @Nullable Foul ofMove(String note, Position position) {
    Matcher sent = SENT.matcher(note);
    if (!sent.lookingAt()) {
      return null;
    }
    int move = Move.parse(sent.group(1));
    String to = Square.name(Move.to(move));
    List<String> squares =
        move == Move.NONE
            ? List.of()
            : Move.isDrop(move) ? List.of(to) : List.of(Square.name(Move.from(move)), to);
    return position.isLegal(move) ? null : new Foul(IllegalMoves.explain(position, move), squares);
  }

  private static List<String> kingOf(@Nullable Side side, Position position) {
    return side == null ? List.of() : List.of(Square.name(position.king(side)));
  }
}
