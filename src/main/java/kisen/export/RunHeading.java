package kisen.export;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import kisen.game.GameRecord;
import kisen.shogi.Side;

/**
 * What records say of their run.
 *
 * @param runId 16 hexadecimal digits that tell the run from all others
 * @param controls each engine's time control
 * @param gamesPerPass how many games one pass over the book has
 */
public record RunHeading(
    String runId,
    OffsetDateTime start,
    String event,
    String site,
    List<String> names,
    List<String> controls,
    long gamesPerPass) {

  /** Returns the heading with its free text escaped for one format. */
  RunHeading escaped(UnaryOperator<String> escape) {
    var safe = new ArrayList<>(names);
    safe.replaceAll(escape);
    return new RunHeading(
        runId, start, escape.apply(event), escape.apply(site), safe, controls, gamesPerPass);
  }

  /** Returns a text that no other game of any run has. */
  String id(GameRecord game) {
    return runId + "-" + game.pairing().number();
  }

  String name(GameRecord game, Side side) {
    return names.get(game.pairing().engine(side));
  }

  String timeControl(GameRecord game, Side side) {
    return controls.get(game.pairing().engine(side));
  }

  /** Returns the time control of both, or else sente's and gote's. */
  String timeControl(GameRecord game) {
    String sente = timeControl(game, Side.SENTE);
    String gote = timeControl(game, Side.GOTE);
    return sente.equals(gote) ? sente : sente + " - " + gote;
  }
}
