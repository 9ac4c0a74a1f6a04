package kisen.check;

import java.util.function.Consumer;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.tournament.TournamentConfig;
import kisen.tournament.TournamentListener;
import org.jspecify.annotations.Nullable;

/** Warns, once a game at most, of a mate score whose line does not mate in that many plies. */
public record MatePvCheck(TournamentConfig config, Consumer<String> warn)
    implements TournamentListener {
  @Override
  public void gameFinished(GameRecord game) {
    Position position = game.opening().position();
    for (Ply ply : game.plies()) {
      Score score = ply.info().exactScore();
      String flaw =
          score != null && score.unit() != Score.Unit.CENTIPAWNS && score.value() > 0
              ? flaw(position.copy(), ply.info().pv(), score)
              : null;
      if (flaw != null) {
        warn.accept(
            "Engine \"%s\" gave a mate score in game %s at %s, but its pv %s."
                .formatted(
                    config.name(game.pairing(), position.sideToMove()),
                    game.pairing().number(),
                    position,
                    flaw));
        return;
      }
      position.make(ply.move());
    }
  }

  static @Nullable String flaw(Position position, String pv, Score score) {
    int plies = 0;
    for (String word : pv.split(" ")) {
      if (!position.makeIfLegal(Move.parse(word))) {
        break;
      }
      plies++;
    }
    if (plies != score.value()) {
      return "has " + plies + " legal plies in place of " + score.value();
    }
    boolean moverMates = plies % 2 == 1;
    return position.hasLegalMove() || moverMates != (score.unit() == Score.Unit.MATING)
        ? "does not end in that mate"
        : null;
  }
}
