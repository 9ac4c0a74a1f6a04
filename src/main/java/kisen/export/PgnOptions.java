package kisen.export;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import kisen.text.Printable;

/**
 * What a PGN holds.
 *
 * @param extras what each move's comment gives besides score, depth and time
 * @param keptLines the engine's output lines that go into the comments
 * @param western whether moves have their Western names rather than USI's
 * @param minimal whether comments and most tags are left out
 * @param forWorker whether an OpenBench worker reads the file
 */
public record PgnOptions(
    Set<Extra> extras,
    List<Pattern> keptLines,
    boolean western,
    boolean minimal,
    boolean forWorker) {

  /** Each is asked for by its name in lower case. */
  public enum Extra {
    TIMELEFT,
    LATENCY,
    NODES,
    SELDEPTH,
    NPS,
    HASHFULL,
    PV
  }

  public PgnOptions {
    extras = Set.copyOf(extras);
    keptLines = List.copyOf(keptLines);
  }

  /** Returns foreign text as one line. A worker reads in its locale, which may be ASCII. */
  String printable(String text) {
    return forWorker ? Printable.ascii(text) : Printable.line(text);
  }
}
