package kisen.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import kisen.journal.Checkpoint;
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

  MatchIdentity(StoredRun saved) {
    TournamentConfig config = saved.spec().match();
    traits.put("the engines' names or their order", config.names());
    for (int i = 0; i < config.engines().size(); i++) {
      String of = " of engine \"" + config.names().get(i) + "\"";
      traitsOf(config.engines().get(i), saved.header().engines().get(i), saved::accepted)
          .forEach((trait, value) -> traits.put(trait + of, value));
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

  /** Tells whether nothing that kisen can see tells a new run's first two engines apart. */
  static boolean areTwins(TournamentConfig match, List<RunHeader.Engine> files) {
    return traitsOf(match.engines().get(0), files.get(0), file -> null)
        .equals(traitsOf(match.engines().get(1), files.get(1), file -> null));
  }

  private static Map<String, Object> traitsOf(
      EngineConfig config, RunHeader.Engine engine, Function<Path, @Nullable String> accepted) {
    var options = new TreeMap<String, String>();
    for (Setting option : config.options()) {
      options.put(option.name().toLowerCase(Locale.ROOT), portable(option.value(), engine));
    }
    var args = new ArrayList<>(config.command().args());
    args.replaceAll(arg -> portable(arg, engine));
    var contents = new ArrayList<String>();
    for (Fingerprint file : engine.files()) {
      String now = accepted.apply(file.file());
      if (!Checkpoint.OWN_OUTPUT.equals(now)) {
        contents.add(file.content() + " " + now);
      }
    }
    contents.sort(null);
    var traits = new LinkedHashMap<String, Object>();
    traits.put(
        "the time control", List.of(config.timeControl(), config.ponder(), config.pondersEarly()));
    traits.put("the options", List.of(options, config.autoOptions()));
    traits.put("the arguments", args);
    traits.put("the program or data files", contents);
    return traits;
  }

  /** Drops the folders from the path of a file that has a fingerprint, which speaks for it. */
  private static String portable(String value, RunHeader.Engine engine) {
    String path = withSlashes(value).replaceFirst("^(\\.\\.?/)+", "").replaceFirst("/$", "");
    for (Fingerprint file : engine.files()) {
      if ((withSlashes(file.file().toString()) + "/").contains(path + "/")) {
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
