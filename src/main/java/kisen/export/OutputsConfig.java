package kisen.export;

import java.util.List;
import java.util.Set;

/** The files that the flags ask for. Making one touches no file. */
public record OutputsConfig(
    List<Destination> destinations, PgnOptions pgn, boolean kifInUtf8, boolean pgnChecksum) {
  public static final OutputsConfig NONE =
      new OutputsConfig(
          List.of(), new PgnOptions(Set.of(), null, false, false, false), false, false);

  public OutputsConfig {
    destinations = List.copyOf(destinations);
  }

  /** Tells whether the engines' best lines must be kept. */
  public boolean keepsPv() {
    return pgn.extras().contains(PgnOptions.Extra.PV);
  }

  /** Tells whether the engines' scores become training labels. */
  public boolean keepsScores() {
    for (Destination destination : destinations) {
      if (destination.format() == OutputFormat.PSV || destination.format() == OutputFormat.HCPE) {
        return true;
      }
    }
    return false;
  }
}
