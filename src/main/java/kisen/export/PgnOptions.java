package kisen.export;

import java.util.Set;
import kisen.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * What a PGN holds.
 *
 * @param extras what each move's comment gives besides score, depth and time
 * @param linePattern the engine's output lines in which this is found go into the comments
 * @param western whether moves have their Western names rather than USI's
 * @param minimal whether comments and most tags are left out
 * @param forWorker whether an OpenBench worker reads the file
 */
public record PgnOptions(
    Set<Extra> extras,
    @Nullable String linePattern,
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
  }

  /** Returns foreign text as one line. A worker reads in its locale, which may be ASCII. */
  String printable(String text) {
    return forWorker ? Printable.ascii(text) : Printable.line(text);
  }
}
