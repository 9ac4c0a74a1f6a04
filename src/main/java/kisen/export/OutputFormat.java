package kisen.export;

import java.time.OffsetDateTime;
import kisen.text.Times;

/** What games can be written as. */
public enum OutputFormat {
  PGN("the PGN file", ".pgn"),
  EPD("the EPD file", ".epd"),
  KIF("the KIF folder", "_kif"),
  CSA("the CSA file", ".csa"),
  PSV("the training data", ".bin"),
  HCPE("the training data", ".hcpe");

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

  public boolean isTrainingData() {
    return this == PSV || this == HCPE;
  }

  /** Returns the name that an output gets if the user gives none. */
  public String defaultName(OffsetDateTime start) {
    return "kisen_" + Times.stamp(start) + suffix;
  }
}
