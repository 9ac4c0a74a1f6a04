package kisen.export;

import java.time.OffsetDateTime;
import kisen.text.Times;
import kisen.training.TrainingFormat;
import org.jspecify.annotations.Nullable;

/** What games can be written as. */
public enum OutputFormat {
  PGN("the PGN file", ".pgn"),
  EPD("the EPD file", ".epd"),
  KIF("the KIF folder", "_kif"),
  CSA("the CSA file", ".csa"),
  PSV("the training data", ".bin"),
  HCPE("the training data", ".hcpe"),
  HCPE3("the training data", ".hcpe3"),
  PACK("the training data", ".pack"),
  SPK("the training data", ".spk");

  private final String role;
  private final String suffix;

  OutputFormat(String role, String suffix) {
    this.role = role;
    this.suffix = suffix;
  }

  /** Returns what messages call an output of this format. */
  public String role() {
    return role;
  }

  public static OutputFormat of(TrainingFormat format) {
    return valueOf(format.name());
  }

  /** Returns the same format as training data knows it, or null for a record of games. */
  public @Nullable TrainingFormat training() {
    return switch (this) {
      case PGN, EPD, KIF, CSA -> null;
      default -> TrainingFormat.valueOf(name());
    };
  }

  public boolean isTrainingData() {
    return training() != null;
  }

  /** Returns the name that an output gets if the user gives none. */
  public String defaultName(OffsetDateTime start) {
    return "kisen_" + Times.stamp(start) + suffix;
  }
}
