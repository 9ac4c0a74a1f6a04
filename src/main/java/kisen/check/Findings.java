package kisen.check;

import static kisen.check.Finding.Severity.FAIL;

import java.util.function.Consumer;
import kisen.game.Reply;
import kisen.shogi.ImpasseRule;
import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.shogi.Sfen;

/** Passes findings on as they come, and remembers whether any was a failure. */
final class Findings {
  private final Consumer<Finding> listener;
  private boolean failed;

  Findings(Consumer<Finding> listener) {
    this.listener = listener;
  }

  void add(Finding.Severity level, String subject, String text) {
    failed |= level == FAIL;
    listener.accept(new Finding(level, subject, text));
  }

  boolean hasFailure() {
    return failed;
  }

  /** Adds a failure if the reply would lose the game as a foul, and tells whether it would. */
  boolean addIfFoul(String subject, String sfen, Reply reply) {
    boolean foul = isFoul(Sfen.parse(sfen), reply);
    if (foul) {
      add(FAIL, subject, "expected a legal move in " + sfen + ", and " + describe(reply) + " came");
    }
    return foul;
  }

  static boolean isFoul(Position position, Reply reply) {
    return switch (reply.kind()) {
      case MOVE -> !position.isLegal(reply.move());
      case DECLARATION -> ImpasseRule.POINTS_27.declare(position).ending().isFault();
      case RESIGNATION -> false;
    };
  }

  static String describe(Reply reply) {
    return "bestmove "
        + switch (reply.kind()) {
          case MOVE -> reply.move() == Move.NONE ? reply.text() : Move.toUsi(reply.move());
          case RESIGNATION -> "resign";
          case DECLARATION -> "win";
        };
  }
}
