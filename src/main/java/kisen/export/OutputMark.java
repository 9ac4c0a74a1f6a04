package kisen.export;

/**
 * Where an output stands, and what is about to be appended to it. The journal gets the mark before
 * the output gets those bytes, so the output never holds a game that the journal lacks.
 *
 * @param games how many of the journal's games the file has before {@code end}
 * @param crc the CRC-32 of its bytes from {@code from} to {@code end}, which are on the disk
 * @param shared whether others have written to it since the run began
 * @param nextGames how many games come next, in {@code nextBytes} with the CRC-32 {@code nextCrc}
 */
public record OutputMark(
    long games,
    long from,
    long end,
    long crc,
    boolean shared,
    long nextGames,
    long nextBytes,
    long nextCrc) {

  /** So many bytes before a run's first game tell whether it is still the same file. */
  static final int BYTES_BEFORE = 4096;

  public OutputMark {
    if (games < 0 || from < 0 || end < from || nextGames < 0 || nextBytes < 0) {
      throw new IllegalArgumentException("a mark is no place in a file");
    }
  }

  /** Returns the mark of a file of that size before the first game. */
  public static OutputMark atStart(long size, long crc) {
    return new OutputMark(0, Math.max(0, size - BYTES_BEFORE), size, crc, false, 0, 0, 0);
  }
}
