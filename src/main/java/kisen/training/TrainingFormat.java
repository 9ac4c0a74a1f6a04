package kisen.training;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The formats of training data. None has a header, so files of one format can be joined. */
public enum TrainingFormat {
  /** YaneuraOu's PackedSfenValue. */
  PSV(40),
  /** Apery's HuffmanCodedPosAndEval, which dlshogi reads. */
  HCPE(38),
  /** dlshogi's games, with a policy for each move. */
  HCPE3(0),
  /** The games of YaneuraOu's scripts. */
  PACK(0),
  /** Stoatpack. */
  SPK(0);

  /** The names that flags take, for their help. */
  public static final String CHOICES = "psv|hcpe|hcpe3|pack|spk";

  private final int recordSize;

  TrainingFormat(int recordSize) {
    this.recordSize = recordSize;
  }

  /** Returns the format that a file's suffix stands for, if any. */
  public static @Nullable TrainingFormat bySuffix(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    for (TrainingFormat format : values()) {
      if (name.endsWith("." + format) || (format == PSV && name.endsWith(".bin"))) {
        return format;
      }
    }
    return null;
  }

  /** Tells whether a record is a game, as opposed to one position. */
  public boolean storesGames() {
    return recordSize == 0;
  }

  /** Returns the bytes that a position takes, in a format that does not store games. */
  public int recordSize() {
    return recordSize;
  }

  /** Tells whether a position can be left out without breaking its game in two. */
  public boolean canSkipPositions() {
    return this != PACK && this != SPK;
  }

  boolean hasMoveNumbers() {
    return this != HCPE && this != HCPE3;
  }

  /** Returns a new codec, for one thread. */
  public Codec codec() {
    return switch (this) {
      case PSV -> new PsvCodec();
      case HCPE -> new HcpeCodec();
      case HCPE3 -> new Hcpe3Codec();
      case PACK -> new PackCodec();
      case SPK -> new StoatpackCodec();
    };
  }

  /** Returns the name that flags and messages use. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
