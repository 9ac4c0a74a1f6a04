package kisen.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import kisen.training.TrainingReader;
import org.apache.commons.io.input.TeeInputStream;
import org.jspecify.annotations.Nullable;

/** Splits a file with no ids into its records of training data, or its lines with their ends. */
final class EntryReader {
  private final InputStream in;
  private final int unit;
  private final ByteArrayOutputStream entry = new ByteArrayOutputStream();
  private final @Nullable TrainingReader games;

  EntryReader(InputStream in, Renderer.Layout layout) {
    this.in = in;
    unit = layout.unit();
    games =
        layout.games() == null
            ? null
            : new TrainingReader(layout.games(), new TeeInputStream(in, entry));
  }

  /** Returns the next, or no bytes at the end and at a damaged game. */
  byte[] next() throws IOException {
    if (unit > 1) {
      return in.readNBytes(unit);
    }
    entry.reset();
    if (games == null) {
      for (int b = in.read(); b >= 0; b = b == '\n' ? -1 : in.read()) {
        entry.write(b);
      }
    } else {
      try {
        games.skip();
      } catch (TrainingReader.BadRecordException e) {
        entry.reset();
      }
    }
    return entry.toByteArray();
  }
}
