package kisen.export;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import kisen.game.GameRecord;
import kisen.shogi.Side;
import kisen.tournament.Run;
import kisen.usi.EngineConfig;

/** What the head of a record says about its run, escaped once for one format. */
final class Heading {
  private final String runId;
  private final String event;
  private final String site;
  private final List<String> names = new ArrayList<>();
  private final List<String> timeControls = new ArrayList<>();

  Heading(Run run, UnaryOperator<String> escape) {
    runId = run.id();
    event = escape.apply(run.config().event());
    site = escape.apply(run.config().site());
    for (String name : run.names()) {
      names.add(escape.apply(name));
    }
    for (EngineConfig engine : run.config().engines()) {
      timeControls.add(engine.timeControl().toString());
    }
  }

  /** Returns a text that no other game of any run has. */
  String id(GameRecord game) {
    return runId + "-" + game.pairing().number();
  }

  String event() {
    return event;
  }

  String site() {
    return site;
  }

  String name(GameRecord game, Side side) {
    return names.get(game.pairing().engine(side));
  }

  String timeControl(GameRecord game, Side side) {
    return timeControls.get(game.pairing().engine(side));
  }

  /** Returns the time control of both, or else sente's and gote's. */
  String timeControl(GameRecord game) {
    String sente = timeControl(game, Side.SENTE);
    String gote = timeControl(game, Side.GOTE);
    return sente.equals(gote) ? sente : sente + " - " + gote;
  }
}
