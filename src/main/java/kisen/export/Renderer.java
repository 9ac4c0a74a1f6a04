package kisen.export;

import java.util.Objects;
import java.util.function.Supplier;
import kisen.game.GameRecord;
import kisen.text.Bytes;
import kisen.training.PositionSelector;
import kisen.training.TrainingFormat;
import org.jspecify.annotations.Nullable;

/** Turns the games of one run into the records of a file that holds many. */
interface Renderer {
  /** Only training data asks for a selector. */
  static Renderer of(
      Destination to, RunHeading run, PgnOptions pgn, Supplier<PositionSelector> positions) {
    return switch (to.format()) {
      case PGN -> new PgnRenderer(run, pgn);
      case CSA -> new CsaRenderer(run);
      case PSV, HCPE, HCPE3, PACK, SPK ->
          new TrainingRenderer(
              Objects.requireNonNull(to.format().training()),
              positions.get(),
              Objects.requireNonNullElse(to.scale(), 1.0));
      case EPD -> new EpdRenderer();
      case KIF -> throw new IllegalArgumentException("KIF has a file for each game");
    };
  }

  Layout layout();

  /**
   * Adds a game's record, which may be empty. The same games in the same order must give the same
   * bytes, since that is how a resume knows them.
   */
  void render(GameRecord game, Bytes out);

  /** Hears of a game that is in the file already. */
  default void skip(GameRecord game) {}

  /**
   * How records lie in a file.
   *
   * @param opener what each record starts with, if it names its run and game; otherwise empty
   * @param lastLines a pattern that is found at the end of such a record, even an edited one
   * @param ending what each record ends with
   * @param separator what stands between two records
   * @param unit the size that a binary file must be a multiple of, or else 1
   * @param games the format of a binary file whose records differ in size, or else null
   */
  record Layout(
      String opener,
      String lastLines,
      String ending,
      String separator,
      int unit,
      @Nullable TrainingFormat games) {
    Layout(String opener, String lastLines, String ending, String separator, int unit) {
      this(opener, lastLines, ending, separator, unit, null);
    }

    static Layout of(TrainingFormat format) {
      return format.storesGames()
          ? new Layout("", "", "", "", 1, format)
          : new Layout("", "", "", "", format.recordSize());
    }

    boolean hasIds() {
      return !opener.isEmpty();
    }

    /** Returns what must follow the last bytes of a file before another record can. */
    String jointAfter(String tail) {
      String joint = tail.isEmpty() ? "" : ending + separator;
      String lines = tail.replace("\r\n", "\n");
      int present = joint.length();
      while (!lines.endsWith(joint.substring(0, present))) {
        present--;
      }
      return joint.substring(present);
    }
  }
}
