package kisen.journal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives a journal's entries in order, while other threads parse those a little way ahead. */
final class JournalEntries implements AutoCloseable {
  private static final int BATCH_BYTES = 1 << 15;
  private static final int THREADS = Math.min(4, Runtime.getRuntime().availableProcessors());

  private final JournalLines lines;
  private final Function<byte[], JournalEntry.Content> parser;
  private final long headerEnd;
  private final ExecutorService parsers = Executors.newFixedThreadPool(THREADS);
  private final Queue<CompletableFuture<List<JournalEntry>>> ahead = new ArrayDeque<>();
  private Iterator<JournalEntry> batch = Collections.emptyIterator();
  private boolean atEnd;

  JournalEntries(FileChannel file, Function<byte[], JournalEntry.Content> parser)
      throws IOException {
    this.parser = parser;
    lines = new JournalLines(file, 0);
    lines.next();
    headerEnd = lines.offset() + lines.length();
  }

  long headerEnd() {
    return headerEnd;
  }

  /** Returns the next entry, or null after the last. */
  @Nullable JournalEntry next() throws IOException {
    while (!batch.hasNext()) {
      while (!atEnd && ahead.size() < 3 * THREADS) {
        List<Supplier<JournalEntry>> unparsed = readBatch();
        ahead.add(
            CompletableFuture.supplyAsync(
                () -> unparsed.stream().map(Supplier::get).toList(), parsers));
      }
      if (ahead.isEmpty()) {
        return null;
      }
      batch = ahead.remove().join().iterator();
    }
    return batch.next();
  }

  private List<Supplier<JournalEntry>> readBatch() throws IOException {
    var unparsed = new ArrayList<Supplier<JournalEntry>>();
    int bytes = 0;
    while (bytes < BATCH_BYTES && lines.next()) {
      byte[] text = lines.copy();
      long number = lines.number();
      long end = lines.offset() + text.length;
      unparsed.add(() -> new JournalEntry(number, end, parser.apply(text)));
      bytes += text.length;
    }
    atEnd = bytes < BATCH_BYTES;
    return unparsed;
  }

  @Override
  public void close() {
    parsers.shutdown();
  }
}
