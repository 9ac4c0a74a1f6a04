package kisen.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static kisen.export.FileSearch.NOWHERE;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a run's records, in their order, in a file that a kill may have cut short and that others
 * may have added to or edited.
 */
final class RecordFinder {
  private final SharedFile file;
  private final FileSearch search;
  private final Renderer.Layout layout;
  private final byte[] opener;
  private final byte[] separator;

  /** The file's size before this resume added anything. */
  private final long end;

  /** Where the next record is, unless others wrote in between. */
  private long cursor;

  /** Records mostly go missing from some point on, and to search for each by content takes ages. */
  private boolean lastWasFound = true;

  /** Once something is appended, a piece at the old end can no longer be completed. */
  private boolean anyWasMissing;

  /** Made when a record is first not where it should be. */
  private @Nullable IdPlaces ids;

  RecordFinder(SharedFile file, Renderer.Layout layout, long start) throws IOException {
    this.file = file;
    this.layout = layout;
    opener = bytes(layout.opener());
    separator = bytes(layout.separator());
    end = file.size();
    search = new FileSearch(file, end);
    cursor = start;
  }

  /**
   * Looks for the next record, and returns how many of its first bytes the file holds. The caller
   * appends the rest. A piece that cannot be completed that way is blanked out.
   */
  int find(byte[] record) throws IOException {
    if (record.length == 0) {
      return 0;
    }
    if (search.isAt(cursor, separator)) {
      cursor += separator.length;
    }
    int held = 0;
    if (search.isAt(cursor, record)) {
      cursor += record.length;
      held = record.length;
    } else if (layout.hasId()) {
      held = findById(record);
    } else if (lastWasFound) {
      held = layout.unit() == 1 ? findLine(record) : findPositions(record);
    }
    lastWasFound = held == record.length;
    anyWasMissing |= !lastWasFound;
    return held;
  }

  /** An editor may have changed the line's end to CRLF. */
  private int findLine(byte[] line) throws IOException {
    byte[] text = Arrays.copyOf(line, line.length - 1);
    long at = search.indexOf(text, cursor, end);
    while (at != NOWHERE) {
      for (String lineEnd : List.of("\n", "\r\n")) {
        if (search.isAt(at + text.length, bytes(lineEnd))) {
          cursor = at + text.length + lineEnd.length();
          return line.length;
        }
      }
      at = search.indexOf(text, at + 1, end);
    }
    return pieceAtTheEnd(line);
  }

  private int findPositions(byte[] record) throws IOException {
    long at = search.indexOf(record, cursor, end);
    if (at != NOWHERE) {
      cursor = at + record.length;
      return record.length;
    }
    int held = pieceAtTheEnd(record);
    if (held > 0) {
      return held;
    }
    // Training positions stand alone, so the rest of a game need not follow its first part.
    held = search.matchAt(cursor, record) / layout.unit() * layout.unit();
    cursor += held;
    return held == 0 ? 0 : held + find(Arrays.copyOfRange(record, held, record.length));
  }

  private int findById(byte[] record) throws IOException {
    String text = new String(record, ISO_8859_1).stripTrailing();
    int idStart = text.indexOf('\n') + 1;
    int idEnd = text.indexOf('\n', idStart);
    String idLine = text.substring(idStart, idEnd);
    if (ids == null) {
      ids = new IdPlaces(search, idLine, cursor, end);
    }
    long id = ids.of(idLine);
    if (id == NOWHERE) {
      return pieceAtTheEnd(record);
    }
    long start = Math.max(0, id - idStart);
    int matched = search.matchAt(start, record);
    if (matched == record.length || (start + matched == end && !anyWasMissing)) {
      cursor = start + matched;
      return matched;
    }
    int own = ownLength(start, matched);
    long differs = Math.max(id, start + own);
    // A record that reaches its last line is not torn but edited, if only in its line ends.
    long next = search.indexOf(opener, differs, end);
    byte[] lastLine = bytes(text.substring(text.lastIndexOf('\n')));
    long last = search.indexOf(lastLine, differs, next == NOWHERE ? end : next);
    if (last != NOWHERE) {
      cursor = last + lastLine.length;
      return record.length;
    }
    if (matched >= idEnd) {
      blank(start, Arrays.copyOf(record, own));
    }
    return 0;
  }

  /**
   * The record after a torn one may begin with the very bytes that ours would have gone on with.
   */
  private int ownLength(long start, int matched) throws IOException {
    for (int length = matched - 1; length > Math.max(0, matched - opener.length); length--) {
      if (search.isAt(start + length, opener)) {
        return length;
      }
    }
    return matched;
  }

  /** Overwrites a piece and its separator with white space, which moves nobody's bytes. */
  private void blank(long start, byte[] piece) throws IOException {
    for (int i = 0; i < piece.length; i++) {
      piece[i] = (byte) (piece[i] == '\n' || i == piece.length - 1 ? '\n' : ' ');
    }
    file.overwrite(start, piece);
    if (start >= separator.length && search.isAt(start - separator.length, separator)) {
      file.overwrite(start - separator.length, bytes("\n".repeat(separator.length)));
    }
    cursor = start + piece.length;
  }

  private int pieceAtTheEnd(byte[] record) throws IOException {
    for (long at = Math.max(cursor, end - record.length); at < end && !anyWasMissing; at++) {
      if (canStartAt(at) && search.matchAt(at, record) == end - at) {
        cursor = end;
        return (int) (end - at);
      }
    }
    return 0;
  }

  private boolean canStartAt(long at) throws IOException {
    return layout.unit() > 1
        ? at % layout.unit() == 0
        : at == cursor || search.byteAt(at - 1) == '\n';
  }

  private static byte[] bytes(String text) {
    return text.getBytes(ISO_8859_1);
  }
}
