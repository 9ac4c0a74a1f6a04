package kisen.export;

import kisen.game.GameRecord;
import kisen.shogi.Ending;
import kisen.shogi.Sfen;
import kisen.shogi.Side;
import kisen.text.Bytes;
import kisen.text.Times;

/**
 * Writes the tags of a PGN game. White is sente, so that rating tools read {@code 1-0} as we do.
 */
final class PgnTags {
  private final RunHeading heading;
  private final boolean minimal;
  private final boolean forWorker;

  PgnTags(RunHeading run, PgnOptions options) {
    heading =
        run.escaped(text -> options.printable(text).replace("\\", "\\\\").replace("\"", "\\\""));
    minimal = options.minimal();
    forWorker = options.forWorker();
  }

  /** The game's id comes second, so that a resume knows even a short piece of it as its own. */
  void write(GameRecord game, Bytes out) {
    String sente = heading.name(game, Side.SENTE);
    String gote = heading.name(game, Side.GOTE);
    // A worker uploads neither Termination nor the last comment's words, but it keeps this tag.
    tag("Event", heading.event() + (forWorker ? ", " + game.outcome().reason() : ""), out);
    tag("GameId", heading.id(game), out);
    tag("Site", heading.site(), out);
    tag("Date", Times.date(game.start(), "."), out);
    tag("Round", Long.toString(game.pairing().round()), out);
    tag("White", sente, out);
    tag("Black", gote, out);
    tag("Result", game.outcome().result(), out);
    tag("Sente", sente, out);
    tag("Gote", gote, out);
    tag("Variant", "shogi", out);
    tag("SetUp", "1", out);
    // To a server's scripts, w means that White moves first.
    tag(
        "FEN",
        forWorker ? Sfen.formatFairy(game.opening().position()) : game.opening().sfen(),
        out);
    if (!minimal) {
      writeTimeControls(game, out);
      tag("GameStartTime", Times.iso(game.start()), out);
      tag("GameEndTime", Times.iso(game.start().plus(game.duration())), out);
      tag("GameDuration", Times.clock(game.duration().toSeconds()), out);
      tag("PlyCount", Integer.toString(game.opening().moves().size() + game.plies().size()), out);
      tag("Termination", termination(game.outcome().ending()), out);
    }
  }

  private void writeTimeControls(GameRecord game, Bytes out) {
    tag("TimeControl", heading.timeControl(game), out);
    String sente = heading.timeControl(game, Side.SENTE);
    String gote = heading.timeControl(game, Side.GOTE);
    if (!sente.equals(gote)) {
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
}
