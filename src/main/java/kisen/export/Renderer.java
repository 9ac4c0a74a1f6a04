package kisen.export;

import kisen.game.GameRecord;
import kisen.text.Bytes;

/** Turns the games of one run into the records of a file that holds many. */
interface Renderer {
  static Renderer of(OutputFormat format, RunHeading run, PgnOptions pgn) {
    return switch (format) {
      case PGN -> new PgnRenderer(run, pgn);
      case CSA -> new CsaRenderer(run);
      case PSV -> new TrainingRenderer(run, TrainingFormat.PSV);
      case HCPE -> new TrainingRenderer(run, TrainingFormat.HCPE);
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
   * @param unit the size that a binary file must be a multiple of, or 1 for text
   */
  record Layout(String opener, String lastLines, String ending, String separator, int unit) {
    static Layout binary(int unit) {
      return new Layout("", "", "", "", unit);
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
