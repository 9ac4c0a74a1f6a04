package kisen.export;

import java.io.PrintStream;
import kisen.game.GameRecord;
import kisen.os.StandardOutput;
import kisen.text.Bytes;

/** Writes to standard output the bytes that a file of the same games would hold. */
public final class RecordStream {
  private final Renderer renderer;
  private final PrintStream out;
  private final Bytes record = new Bytes();
  private String separator = "";

  /** The format must be one that has many games in a file. */
  public RecordStream(OutputFormat format, RunHeading run, PgnOptions pgn, PrintStream out) {
    renderer = Renderer.of(format, run, pgn);
    this.out = out;
  }

  public void add(GameRecord game) {
    record.clear();
    renderer.render(game, record.put(separator));
    separator = renderer.layout().separator();
    out.write(record.array(), 0, record.length());
    if (out.checkError()) {
      throw StandardOutput.failure();
    }
  }
}
