package kisen.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import kisen.journal.Header;
import kisen.tournament.Schedule;
import kisen.tournament.TournamentConfig;
import kisen.usi.EngineConfig;
import kisen.usi.Setting;
import org.jspecify.annotations.Nullable;

/**
 * What runs must share for their results to add up. Where a machine keeps its files, how many games
 * it plays and in which order it takes the openings are no part of it.
 */
final class MatchIdentity {
  /** Each trait under the words that a message calls it. */
  private final Map<String, Object> traits = new LinkedHashMap<>();

  MatchIdentity(SavedRun saved) {
    TournamentConfig config = saved.run().config();
    traits.put("the engines' names or their order", saved.run().names());
    for (int i = 0; i < config.engines().size(); i++) {
      addEngine(config.engines().get(i), saved.header().engines().get(i), saved);
    }
    Schedule schedule = config.schedule();
    traits.put("the rules or adjudication", config.rules());
    traits.put(
        "the SPRT",
        List.of(Optional.ofNullable(config.scoring().sprt()), config.scoring().faultsMayDecide()));
    traits.put("-games or -report", List.of(schedule.playsPairs(), config.scoring().pentanomial()));
    traits.put("-tournament or -seeds", schedule.seeds());
    traits.put("who plays sente", schedule.swap() ? "both" : schedule.reverse());
  }

  private void addEngine(EngineConfig config, Header.Engine engine, SavedRun saved) {
    String of = " of engine \"" + engine.name() + "\"";
    var options = new TreeMap<String, String>();
    for (Setting option : config.options()) {
      options.put(option.name().toLowerCase(Locale.ROOT), portable(option.value(), engine));
    }
    var fingerprints = new ArrayList<String>();
    engine
        .files()
        .forEach(
            (file, was) ->
                fingerprints.add(
                    was + " " + saved.checkpoint().accepted().getOrDefault(file, was)));
    fingerprints.sort(null);
    traits.put("the time control" + of, List.of(config.timeControl(), config.ponder()));
    traits.put("the options" + of, List.of(options, config.autoOptions()));
    traits.put(
        "the arguments" + of,
        config.command().args().stream().map(arg -> portable(arg, engine)).toList());
    traits.put("the program or data files" + of, fingerprints);
  }

  /** Drops the folders from the path of a file that has a fingerprint, which speaks for it. */
  private static String portable(String value, Header.Engine engine) {
    String path = withSlashes(value).replaceFirst("^(\\.\\.?/)+", "").replaceFirst("/$", "");
    for (String file : engine.files().keySet()) {
      if ((withSlashes(file) + "/").contains(path + "/")) {
        return path.substring(path.lastIndexOf('/') + 1);
      }
    }
    return value;
  }

  /** A journal may come from a machine of either kind. */
  private static String withSlashes(String path) {
    return path.replace('\\', '/');
  }

  /** Names the first thing in which the matches differ, or returns null if they are the same. */
  @Nullable String differenceFrom(MatchIdentity other) {
    for (Map.Entry<String, Object> trait : traits.entrySet()) {
      if (!trait.getValue().equals(other.traits.get(trait.getKey()))) {
        return trait.getKey();
      }
    }
    return null;
  }
}
