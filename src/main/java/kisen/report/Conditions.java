package kisen.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import kisen.tournament.TournamentConfig;
import kisen.usi.EngineConfig;

/** The conditions of a match in brief, such as {@code 10+0.1, 1t, 64MB, book.epd}. */
public final class Conditions {
  private static final String UNSET = "default";

  private Conditions() {}

  public static String of(TournamentConfig config) {
    var times = new ArrayList<String>();
    var threads = new ArrayList<String>();
    var hashes = new ArrayList<String>();
    for (EngineConfig engine : config.engines()) {
      times.add(engine.timeControl().toString());
      threads.add(option(engine, "t", "Threads"));
      hashes.add(option(engine, "MB", "USI_Hash", "Hash"));
    }
    var parts = new ArrayList<String>();
    for (List<String> values : List.of(times, threads, hashes)) {
      if (Collections.frequency(values, values.get(0)) < values.size()) {
        parts.add(String.join(" - ", values));
      } else if (!values.get(0).equals(UNSET)) {
        parts.add(values.get(0));
      }
    }
    parts.add(config.openings().name());
    return String.join(", ", parts);
  }

  private static String option(EngineConfig engine, String unit, String... names) {
    String value = engine.option(names);
    return value == null ? UNSET : value + unit;
  }
}
