package kisen.export;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import kisen.export.PgnOptions.Extra;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.text.Bytes;

/** Writes what stands between the braces after a move, in the form that Fastchess has. */
final class PgnComments {
  private final PgnOptions options;
  private final Extra[] extras;
  private final byte[][] labels;

  PgnComments(PgnOptions options) {
    this.options = options;
    extras = options.extras().toArray(new Extra[0]);
    Arrays.sort(extras);
    labels = new byte[extras.length][];
    for (int i = 0; i < extras.length; i++) {
      labels[i] = (", " + key(extras[i]) + "=").getBytes(US_ASCII);
    }
  }

  private static String key(Extra extra) {
    return switch (extra) {
      case TIMELEFT -> "tl";
      case LATENCY -> "latency";
      case NODES -> "n";
      case SELDEPTH -> "sd";
      case NPS -> "nps";
      case HASHFULL -> "hashfull";
      case PV -> "pv";
    };
  }

  /** Writes the form {@code +0.40/12 0.123s, n=1234}, from the mover's view. */
  void writeSearch(Ply ply, Bytes out) {
    SearchInfo info = ply.info();
    Score score = info.score();
    if (score != null) {
      writeScore(score, out);
      if (score.isBound() && options.forWorker()) {
        // A worker keeps only the number, so a decimal more is what keeps it from being a label.
        out.put(score.unit() == Score.Unit.CENTIPAWNS ? "0" : ".0");
      }
      count(info.depth(), out.put('/')).put(' ');
    }
    long millis = ply.spentMicros() / 1000;
    seconds(millis, out);
    for (int i = 0; i < extras.length; i++) {
      out.put(labels[i]);
      switch (extras[i]) {
        case TIMELEFT -> seconds(ply.leftMillis(), out);
        case LATENCY -> seconds(info.millis() < 0 ? 0 : millis - info.millis(), out);
        case NODES -> count(info.nodes(), out);
        case SELDEPTH -> count(info.seldepth(), out);
        case NPS -> count(info.nps(), out);
        case HASHFULL -> count(info.hashfull(), out);
        case PV -> quoted(info.pv(), out);
      }
    }
    for (int i = 0; i < info.lines().size(); i++) {
      quoted(info.lines().get(i), out.put(", line="));
    }
  }

  void writeEnding(GameRecord game, Bytes out) {
    out.put(escape(Endings.inWords(game)));
  }

  private static void writeScore(Score score, Bytes out) {
    if (score.unit() != Score.Unit.CENTIPAWNS) {
      out.put(score.unit() == Score.Unit.MATING ? '+' : '-').put('M').number(score.value());
    } else if (score.value() < 0) {
      out.decimal(score.value(), 2);
    } else {
      out.put('+').decimal(score.value(), 2);
    }
  }

  /** A number that the engine left out is 0, as a worker drops a comment that lacks a field. */
  private static Bytes count(long number, Bytes out) {
    return out.number(Math.max(0, number));
  }

  private static void seconds(long millis, Bytes out) {
    out.decimal(millis, 3).put('s');
  }

  private void quoted(String text, Bytes out) {
    out.put('"').put(escape(text)).put('"');
  }

  /** PGN has no way to escape within a comment, so what would end one gets a look-alike. */
  private String escape(String text) {
    return options.printable(text).replace('{', '(').replace('}', ')').replace('"', '\'');
  }
}
