package kisen.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import kisen.game.GameRecord;
import kisen.text.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A file that holds each game of a run once, however often the run is killed and resumed.
 *
 * <p>Each write holds whole games. A resume trusts the file up to the last mark if that still fits,
 * and looks for the later games byte for byte.
 */
final class FileOutput implements Output {
  private static final int CHECKED_BYTES = 4096;
  private static final int MAX_BUFFERED_BYTES = 1 << 17;

  private final Path path;
  private final SharedFile file;
  private final Renderer renderer;
  private final Renderer.Layout layout;
  private final Bytes buffer = new Bytes();
  private final Bytes restored = new Bytes();
  private long games;

  /** Whether the file and the buffer are known to end in a whole record. */
  private boolean joined;

  private long trustedGames;
  private @Nullable RecordFinder finder;

  FileOutput(Path path, Renderer renderer) throws IOException {
    this.path = path;
    this.renderer = renderer;
    layout = renderer.layout();
    file = new SharedFile(path);
  }

  @Override
  public void checkAppendable() throws IOException {
    if (file.size() % layout.unit() != 0) {
      throw new IOException(
          "its size is no multiple of "
              + layout.unit()
              + " bytes, so it has another format or was cut short. Move it away, or resume the"
              + " run that was writing it.");
    }
  }

  @Override
  public void truncate() throws IOException {
    file.truncate(0);
  }

  @Override
  public void resume(Mark first, Mark last, Consumer<String> warn) throws IOException {
    Mark trusted = last;
    if (!fits(last)) {
      warn.accept(path + " was changed or removed. The games that it lacks are written again.");
      trusted = fits(first) ? first : Mark.START;
    }
    trustedGames = trusted.games();
    finder = new RecordFinder(file, layout, trusted.size());
  }

  private boolean fits(Mark mark) throws IOException {
    return mark.size() <= file.size() && mark.checksum() == checksumBefore(mark.size());
  }

  @Override
  public void restore(GameRecord game) throws IOException {
    if (games++ < trustedGames) {
      renderer.skip(game);
      return;
    }
    restored.clear();
    renderer.render(game, restored);
    byte[] record = restored.toArray();
    int held = Objects.requireNonNull(finder).find(record);
    if (held < record.length) {
      if (held == 0) {
        join();
      }
      joined = true;
      buffer.put(record, held, record.length);
      flushIfFull();
    }
  }

  @Override
  public void add(GameRecord game) throws IOException {
    games++;
    join();
    renderer.render(game, buffer);
    flushIfFull();
  }

  private void join() throws IOException {
    if (joined) {
      buffer.put(layout.separator());
    } else {
      checkAppendable();
      buffer.put(layout.jointAfter(new String(file.readBefore(file.size(), 8), ISO_8859_1)));
      joined = true;
    }
  }

  private void flushIfFull() throws IOException {
    if (buffer.length() >= MAX_BUFFERED_BYTES) {
      flush();
    }
  }

  @Override
  public void flush() throws IOException {
    file.append(buffer);
    buffer.clear();
  }

  @Override
  public Mark mark() throws IOException {
    long size = file.size();
    return new Mark(games, size, checksumBefore(size));
  }

  private long checksumBefore(long position) throws IOException {
    var crc = new CRC32();
    crc.update(file.readBefore(position, CHECKED_BYTES));
    return crc.getValue();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
