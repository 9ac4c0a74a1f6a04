package kisen.book;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import kisen.error.BadInputException;
import kisen.shogi.Position;
import org.jspecify.annotations.Nullable;

/** Cuts a book's UTF-8 text into chunks, and checks them on all cores. It reads one book. */
final class BookReader {
  static final long MAX_BYTES = 4L << 30;

  /** A chunk has room for the longest line and the CRLF after it. */
  private static final int MAX_LINE_BYTES = 100_000;

  private static final int CHUNK_BYTES = MAX_LINE_BYTES + 2;
  private static final int MAX_THREADS = 8;
  private static final String YANEURAOU_HEADER = "#YANEURAOU-DB";

  private final String name;
  private final int plies;
  private final @Nullable Consumer<Position> check;
  private final BookCopy copy = new BookCopy();
  private final CRC32 crc = new CRC32();
  private final CRC32C crcC = new CRC32C();
  private final Queue<CompletableFuture<BookChunk>> pending = new ArrayDeque<>();
  private final List<BookChunk> chunks = new ArrayList<>();
  private long lines;

  /**
   * Prepares to read a book.
   *
   * @param check what to check of each line besides the rules, or null to trust the lines
   */
  BookReader(String name, int plies, @Nullable Consumer<Position> check) {
    this.name = name;
    this.plies = plies;
    this.check = check;
  }

  Book read(InputStream in) throws IOException {
    int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      byte[] text = new byte[CHUNK_BYTES];
      int filled = in.readNBytes(text, 0, CHUNK_BYTES);
      refuseMoveTree(text);
      while (filled > 0) {
        int length = filled < CHUNK_BYTES ? filled : wholeLines(text);
        submit(text, length, pool);
        collect(4 * threads);
        byte[] following = new byte[CHUNK_BYTES];
        int rest = filled - length;
        System.arraycopy(text, length, following, 0, rest);
        filled = rest + in.readNBytes(following, rest, CHUNK_BYTES - rest);
        text = following;
      }
      collect(0);
    } finally {
      pool.shutdownNow();
    }
    if (chunks.isEmpty()) {
      throw new BadInputException("The book " + name + " has no openings. Give it one a line.");
    }
    String sums = Long.toHexString(crc.getValue() << Integer.SIZE | crcC.getValue());
    return new Book(chunks, plies, copy.length() + "-" + sums);
  }

  /** Its positions would pass for openings, if only its moves did not. */
  private void refuseMoveTree(byte[] text) {
    if (new String(text, 0, YANEURAOU_HEADER.length(), ISO_8859_1).equals(YANEURAOU_HEADER)) {
      throw new BadInputException(
          "The book "
              + name
              + " is a YaneuraOu tree of moves, not a list of openings. List its leaves with"
              + " yanebook2startsfen.py, from YaneuraOu-ScriptCollection.");
    }
  }

  /** Returns the length of a full chunk's whole lines. A CR at its very end may be half a CRLF. */
  private int wholeLines(byte[] text) {
    int length = text[CHUNK_BYTES - 1] == '\r' ? CHUNK_BYTES - 1 : CHUNK_BYTES;
    while (length > 0 && text[length - 1] != '\n' && text[length - 1] != '\r') {
      length--;
    }
    if (length == 0) {
      collect(0);
      throw badLine(
          lines + 1, "it is longer than " + MAX_LINE_BYTES + " bytes. Give one opening a line.");
    }
    return length;
  }

  private void submit(byte[] text, int length, ExecutorService pool) {
    requireSize(name, copy.length() + length);
    crc.update(text, 0, length);
    crcC.update(text, 0, length);
    BookCopy.Part kept = copy.add(text, length);
    pending.add(
        CompletableFuture.supplyAsync(
            () ->
                check != null
                    ? BookChunk.checked(text, length, kept, plies, check)
                    : BookChunk.trusted(text, length, kept),
            pool));
  }

  static void requireSize(String name, long bytes) {
    if (bytes > MAX_BYTES) {
      throw new BadInputException(
          "The book " + name + " is larger than " + (MAX_BYTES >> 30) + " GiB. Use a part of it.");
    }
  }

  /**
   * Takes chunks in their order, so that the bad line named is the first, until so many are left.
   */
  private void collect(int left) {
    while (pending.size() > left) {
      BookChunk chunk = pending.remove().join();
      lines += chunk.lines();
      if (chunk.fault() != null) {
        throw badLine(lines, chunk.fault());
      }
      if (chunk.openings() > 0) {
        chunks.add(chunk);
      }
    }
  }

  private BadInputException badLine(long number, String fault) {
    return new BadInputException("The book " + name + ", line " + number + ": " + fault);
  }
}
