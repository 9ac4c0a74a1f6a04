package kisen.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import kisen.game.GameRecord;
import kisen.text.Bytes;
import kisen.training.TrainingReader;
import org.jspecify.annotations.Nullable;

/**
 * A file that holds each game of a run once, however often the run is killed and resumed.
 *
 * <p>Games wait until the journal has them and a {@link OutputMark} for them. A resume checks the
 * file against the last mark, and where that fails a {@link FileRepair} compares it with the games.
 */
final class FileOutput implements Output {
  private static final String REMEDY = "Move it away, or resume the run that was writing it.";

  private final Path path;
  private final String runId;
  private final Renderer renderer;
  private final Supplier<Renderer> forRepairs;
  private final Renderer.Layout layout;
  private final Bytes record = new Bytes();

  /** The records that wait, and those same bytes as they are to be appended. */
  private final Bytes waiting = new Bytes();

  private final Bytes planned = new Bytes();

  /** The checksum of the bytes from {@link #from} to {@link #checked}. */
  private final CRC32 crc = new CRC32();

  private @Nullable SharedFile file;
  private OutputMark first = OutputMark.atStart(0, 0);
  private @Nullable OutputMark last;
  private long games;
  private long writtenGames;
  private long from;
  private long checked;

  /** Where the file would end if nobody else wrote to it. */
  private long expectedEnd;

  private boolean shared;
  private boolean wasCut;

  /** {@code forRepairs} gives renderers like the first that have seen no game. */
  FileOutput(Path path, String runId, Renderer renderer, Supplier<Renderer> forRepairs) {
    this.path = path;
    this.runId = runId;
    this.renderer = renderer;
    this.forRepairs = forRepairs;
    layout = renderer.layout();
  }

  @Override
  public void open() throws IOException {
    file = new SharedFile(path);
  }

  @Override
  public void checkAppendable() throws IOException {
    checkSize();
    if (layout.games() != null && file().isRegular()) {
      try {
        var reader = new TrainingReader(layout.games(), file().from(0));
        while (reader.skip()) {
          // Only the games before tell whether the last is whole.
        }
      } catch (TrainingReader.BadRecordException e) {
        throw new IOException(e.getMessage() + ". " + REMEDY, e);
      }
    }
  }

  private void checkSize() throws IOException {
    if (file().size() % layout.unit() != 0) {
      throw new IOException(
          "its size is no multiple of "
              + layout.unit()
              + " bytes, so it has another format or was cut short. "
              + REMEDY);
    }
  }

  @Override
  public OutputMark begin(boolean append) throws IOException {
    if (!append) {
      file().truncate(0);
    }
    expectedEnd = file().size();
    restartChecksum(OutputMark.atStart(expectedEnd, 0).from());
    first = plan();
    return first;
  }

  @Override
  public void expect(OutputMark first, @Nullable OutputMark last) {
    this.first = first;
    this.last = last;
    writtenGames = last == null ? Long.MAX_VALUE : last.games() + last.nextGames();
  }

  @Override
  public void add(GameRecord game) {
    if (games++ < writtenGames) {
      renderer.skip(game);
    } else {
      render(renderer, game);
      enqueue(record.array(), record.length());
    }
  }

  private void render(Renderer by, GameRecord game) {
    record.clear();
    by.render(game, record);
  }

  private void enqueue(byte[] bytes, int length) {
    if (length > 0) {
      waiting.put(waiting.length() == 0 ? "" : layout.separator()).put(bytes, 0, length);
    }
  }

  @Override
  public int waitingBytes() {
    return waiting.length();
  }

  @Override
  public OutputMark plan() throws IOException {
    long size = file().size();
    if (file().isRegular()) {
      file().held().channel().force(false);
      checksumTo(size);
    }
    shared |= size != expectedEnd;
    expectedEnd = size;
    join(size);
    var next = new CRC32();
    next.update(planned.array(), 0, planned.length());
    last =
        new OutputMark(
            writtenGames,
            from,
            Math.max(from, size),
            crc.getValue(),
            shared,
            games - writtenGames,
            planned.length(),
            next.getValue());
    return last;
  }

  private void join(long size) throws IOException {
    planned.clear();
    if (waiting.length() > 0) {
      checkSize();
      // Of a pipe, only what we sent is known.
      boolean follows = !file().isRegular() && writtenGames > 0;
      planned.put(follows ? layout.separator() : file().jointAt(size, layout));
      planned.put(waiting.array(), 0, waiting.length());
    }
  }

  @Override
  public boolean write() throws IOException {
    if (waiting.length() > 0 && planned.length() == 0) {
      wasCut |= file().size() < expectedEnd;
      expectedEnd = file().size();
      join(expectedEnd);
    }
    int length = planned.length();
    file().append(planned.array(), 0, length);
    waiting.clear();
    planned.clear();
    writtenGames = games;
    expectedEnd += file().isRegular() ? length : 0;
    return length == 0 || file().size() == expectedEnd;
  }

  @Override
  public @Nullable Repair resume(long markedGames, SavedGames journal, Consumer<String> warn)
      throws IOException {
    OutputMark mark = last;
    if (!file().isRegular()) {
      writtenGames = Math.min(writtenGames, games);
      return null;
    }
    if (mark == null) {
      return repairAll(Long.MAX_VALUE, journal, warn);
    }
    shared = mark.shared();
    expectedEnd = mark.end() + mark.nextBytes();
    boolean fits = fits(mark);
    var next = new CRC32();
    boolean hasNext =
        fits
            && file().held().addTo(next, mark.end(), expectedEnd)
            && next.getValue() == mark.nextCrc();
    boolean endsThere = hasNext && file().size() == expectedEnd;
    if (!fits) {
      warn.accept(path + " was changed or removed. The games that it lacks are written again.");
    }
    if (markedGames != mark.games() + mark.nextGames()) {
      dropOwnGames(warn);
      return repairAll(markedGames, journal, warn);
    }
    if (!fits) {
      return repairAll(markedGames, journal, warn);
    }
    if (endsThere) {
      return null;
    }
    long trusted = hasNext ? markedGames : mark.games();
    var repair = newRepair(hasNext ? expectedEnd : mark.end(), true, journal, warn);
    return new Rewrite(repair, trusted, markedGames, false);
  }

  @Override
  public @Nullable Repair keepInPlace(SavedGames journal, Consumer<String> warn)
      throws IOException {
    boolean isWhole = !wasCut && file().size() >= expectedEnd;
    if (!file().isRegular() || (isWhole && file().held().isInPlace())) {
      return null;
    }
    wasCut = false;
    String notice = path + " was removed, replaced or cut short";
    try (SharedFile old = file()) {
      open();
      if (isWhole && file().isRegular() && old.held().complete(file().held())) {
        warn.accept(notice + ", so its games are written again.");
        return null;
      }
    }
    if (!journal.isKept()) {
      warn.accept(notice + ", and there is no journal to bring its games back.");
      expectedEnd = file().size();
      return null;
    }
    warn.accept(notice + ", so its games are written again.");
    return file().isRegular() ? repairAll(writtenGames, journal, warn) : null;
  }

  /** Once the journal has lost a line, a file that only we wrote to is simply written again. */
  private void dropOwnGames(Consumer<String> warn) throws IOException {
    long size = file().size();
    if (!shared && size > first.end() && size <= expectedEnd && fits(first)) {
      warn.accept("What " + path + " held is kept in " + file().setAside(first.end(), size) + ".");
      file().truncate(first.end());
    }
  }

  private Repair repairAll(long markedGames, SavedGames journal, Consumer<String> warn)
      throws IOException {
    boolean sameStart = fits(first);
    restartChecksum(sameStart ? first.from() : 0);
    return new Rewrite(
        newRepair(sameStart ? first.end() : 0, false, journal, warn), 0, markedGames, true);
  }

  private FileRepair newRepair(
      long start, boolean isPlaceSure, SavedGames journal, Consumer<String> warn)
      throws IOException {
    var ids = new RecordIds(runId, layout, journal);
    return new FileRepair(
        file(), layout, ids, start, isPlaceSure, !shared && first.end() == 0, warn);
  }

  private boolean fits(OutputMark mark) throws IOException {
    restartChecksum(mark.from());
    return checksumTo(mark.end()) && crc.getValue() == mark.crc();
  }

  private void restartChecksum(long position) {
    crc.reset();
    from = position;
    checked = position;
  }

  private boolean checksumTo(long position) throws IOException {
    boolean whole = file().held().addTo(crc, checked, position);
    checked = position;
    return whole && position <= file().size();
  }

  private SharedFile file() {
    return Objects.requireNonNull(file, "open() comes first");
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }

  /** Goes through the journal's games again, with a renderer of its own. */
  private final class Rewrite implements Repair {
    private final Renderer fresh = forRepairs.get();
    private final FileRepair repair;
    private final long trustedGames;
    private final long markedGames;
    private final boolean appendsAtOnce;

    /** With {@code appendsAtOnce}, the marked games that are missing do not wait in memory. */
    Rewrite(FileRepair repair, long trustedGames, long markedGames, boolean appendsAtOnce) {
      this.repair = repair;
      this.trustedGames = trustedGames;
      this.markedGames = markedGames;
      this.appendsAtOnce = appendsAtOnce;
      waiting.clear();
      games = 0;
      writtenGames = 0;
    }

    @Override
    public void add(GameRecord game) throws IOException {
      long index = games++;
      if (index < trustedGames && repair.knowsFirstRecord()) {
        fresh.skip(game);
      } else {
        render(fresh, game);
        repair.sawRecord(record.toArray());
      }
      if (index >= trustedGames) {
        byte[] lacking = repair.lackOf(record.toArray(), game, index < markedGames);
        enqueue(lacking, lacking.length);
      }
      if (appendsAtOnce && index < markedGames) {
        write();
      } else if (waiting.length() == 0) {
        writtenGames = games;
      }
    }

    @Override
    public void finish() throws IOException {
      shared |= repair.finish();
      wasCut = false;
      expectedEnd = file().size();
      restartChecksum(from);
    }
  }
}
