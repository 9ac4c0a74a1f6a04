package kisen.export;

import java.util.ArrayList;
import java.util.List;
import kisen.game.GameRecord;
import kisen.shogi.Ending;
import kisen.tournament.Run;
import kisen.usi.EngineConfig;

/**
 * Writes the tags of a PGN game. White is sente, so that rating tools read {@code 1-0} as we do.
 */
final class PgnTags {
  /** The game's id comes second, so that a resume knows even a short piece of it as its own. */
  static final int ID_LINES = 2;

  private final Run run;
  private final PgnOptions options;
  private final String event;
  private final String site;
  private final List<String> names = new ArrayList<>();
  private final List<String> timeControls = new ArrayList<>();

  PgnTags(Run run, PgnOptions options) {
    this.run = run;
    this.options = options;
    event = escape(run.config().event());
    site = escape(run.config().site());
    for (String name : run.names()) {
      names.add(escape(name));
    }
    for (EngineConfig engine : run.config().engines()) {
      timeControls.add(engine.timeControl().toString());
    }
  }

  void write(GameRecord game, Bytes out) {
    String sente = names.get(game.pairing().sente());
    String gote = names.get(game.pairing().gote());
    tag("Event", event, out);
    tag("GameId", run.id() + "-" + game.pairing().number(), out);
    tag("Site", site, out);
    tag("Date", Times.date(game.start(), "."), out);
    tag("Round", Long.toString(game.pairing().round()), out);
    tag("White", sente, out);
    tag("Black", gote, out);
    tag("Result", game.outcome().result(), out);
    tag("Sente", sente, out);
    tag("Gote", gote, out);
    tag("Variant", "shogi", out);
    tag("SetUp", "1", out);
    tag("FEN", game.opening().sfen(), out);
    if (!options.minimal()) {
      writeTimeControls(game, out);
      tag("GameStartTime", Times.iso(game.start()), out);
      tag("GameEndTime", Times.iso(game.start().plus(game.duration())), out);
      tag("GameDuration", Times.clock(game.duration().toSeconds()), out);
      tag("PlyCount", Integer.toString(game.opening().moves().size() + game.plies().size()), out);
      tag("Termination", termination(game.outcome().ending()), out);
    }
  }

  private void writeTimeControls(GameRecord game, Bytes out) {
    String sente = timeControls.get(game.pairing().sente());
    String gote = timeControls.get(game.pairing().gote());
    if (sente.equals(gote)) {
      tag("TimeControl", sente, out);
    } else {
      tag("TimeControl", sente + " - " + gote, out);
      tag("WhiteTimeControl", sente, out);
      tag("BlackTimeControl", gote, out);
    }
  }

  /** Workers report some of these words to their server as engine errors. */
  private static String termination(Ending ending) {
    return switch (ending) {
      case MATE, NO_LEGAL_MOVE, RESIGNATION, DECLARATION, TRY, REPETITION, DRAWN_DECLARATION ->
          "normal";
      case ADJUDICATED_WIN, ADJUDICATED_DRAW, MOVE_LIMIT -> "adjudication";
      case ILLEGAL_MOVE, PERPETUAL_CHECK, FALSE_DECLARATION -> "illegal move";
      case TIME_FORFEIT -> "time forfeit";
      case DISCONNECT -> "abandoned";
      case STALL -> "stalled connection";
    };
  }

  private static void tag(String name, String value, Bytes out) {
    out.put('[').put(name).put(' ').put('"').put(value).put('"').put(']').put('\n');
  }

  private String escape(String text) {
    return options.printable(text).replace("\\", "\\\\").replace("\"", "\\\"");
  }
}
