package kisen.export;

import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;

/** The files that the flags ask for. Making one touches no file. */
public record OutputsConfig(
    List<Destination> destinations, PgnOptions pgn, boolean kifInUtf8, boolean pgnChecksum) {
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
      if (destination.format() == Format.PSV || destination.format() == Format.HCPE) {
        return true;
      }
    }
    return false;
  }

  /** Returns the files and folders that are written. */
  public List<Path> paths(OffsetDateTime start) {
    var paths = new ArrayList<Path>();
    for (Destination destination : destinations) {
      paths.add(destination.path(start));
    }
    return paths;
  }
}
