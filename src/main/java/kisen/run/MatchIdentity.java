package kisen.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import kisen.journal.Checkpoint;
import kisen.report.Origin;
import kisen.tournament.Schedule;
import kisen.tournament.TournamentConfig;
import kisen.usi.EngineConfig;
import kisen.usi.Setting;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * What runs must share for their results to add up. Where a machine keeps its files, how many games
 * it plays and in which order it takes the openings are no part of it.
 */
final class MatchIdentity {
  /** Each trait under the words that a message calls it. */
  private final Map<String, Object> traits = new LinkedHashMap<>();

  private final List<EngineTraits> engines = new ArrayList<>();

  /**
   * What one engine is.
   *
   * @param origin null if it is not known, or if another program has played too
   * @param contents of its files, the program first
   */
  private record EngineTraits(
      String name, Map<String, Object> settings, @Nullable Origin origin, List<String> contents) {

    /** Native builds of one source differ from machine to machine. */
    boolean hasFilesOf(EngineTraits other) {
      int skipped = hasSourceOf(other) ? 1 : 0;
      return sorted(skipped).equals(other.sorted(skipped));
    }

    boolean hasSourceOf(EngineTraits other) {
      return origin != null && other.origin != null && origin.isSameSource(other.origin);
    }

    private List<String> sorted(int skipped) {
      return contents.stream().skip(skipped).sorted().toList();
    }
  }

  MatchIdentity(StoredRun saved) {
    TournamentConfig config = saved.spec().match();
    for (EngineConfig engine : config.engines()) {
      engines.add(traitsOf(engine, saved.header().engines().get(engines.size()), saved::accepted));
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

  /**
   * Returns what is equal for two engines if they are the same, whatever they and their files are
   * called.
   */
  static Object keyOf(StoredRun run, int index) {
    EngineTraits engine =
        traitsOf(
            run.spec().match().engines().get(index),
            run.header().engines().get(index),
            run::accepted,
            (path, file) ->
                Checkpoint.OWN_OUTPUT.equals(run.accepted(file.file())) ? path : file.content());
    Origin origin = engine.origin;
    return List.of(
        engine.settings, origin == null ? "" : origin.key(), engine.sorted(origin == null ? 0 : 1));
  }

  /** Tells whether nothing that kisen can see tells a new run's first two engines apart. */
  static boolean areTwins(TournamentConfig match, List<RunHeader.Engine> files) {
    EngineTraits first = traitsOf(match.engines().get(0), files.get(0), file -> null);
    EngineTraits second = traitsOf(match.engines().get(1), files.get(1), file -> null);
    return first.settings.equals(second.settings) && first.hasFilesOf(second);
  }

  private static EngineTraits traitsOf(
      EngineConfig config, RunHeader.Engine engine, Function<Path, @Nullable String> accepted) {
    return traitsOf(config, engine, accepted, (path, file) -> FilenameUtils.getName(tailOf(path)));
  }

  /** {@code inPlaceOfPath} gives what stands for a path that leads to a fingerprinted file. */
  private static EngineTraits traitsOf(
      EngineConfig config,
      RunHeader.Engine engine,
      Function<Path, @Nullable String> accepted,
      BiFunction<String, Fingerprint, String> inPlaceOfPath) {
    var options = new TreeMap<String, String>();
    for (Setting option : config.options()) {
      options.put(
          option.name().toLowerCase(Locale.ROOT), portable(option.value(), engine, inPlaceOfPath));
    }
    var args = new ArrayList<>(config.command().args());
    args.replaceAll(arg -> portable(arg, engine, inPlaceOfPath));
    var contents = new ArrayList<String>();
    for (Fingerprint file : engine.files()) {
      String now = accepted.apply(file.file());
      if (!Checkpoint.OWN_OUTPUT.equals(now)) {
        contents.add(file.content() + " " + now);
      }
    }

    var traits = new LinkedHashMap<String, Object>();
    traits.put(
        "the time control", List.of(config.timeControl(), config.ponder(), config.pondersEarly()));
    traits.put("the options", List.of(options, config.autoOptions()));
    traits.put("the arguments", args);
    boolean isAsBuilt =
        engine.files().isEmpty() || accepted.apply(engine.files().get(0).file()) == null;
    return new EngineTraits(config.label(), traits, isAsBuilt ? engine.origin() : null, contents);
  }

  /** Replaces the path of a file that has a fingerprint, which speaks for it. */
  private static String portable(
      String value, RunHeader.Engine engine, BiFunction<String, Fingerprint, String> replacement) {
    for (Fingerprint file : engine.files()) {
      if (leadsTo(value, file)) {
        return replacement.apply(value, file);
      }
    }
    int equals = value.indexOf('=');
    return equals < 0
        ? value
        : value.substring(0, equals + 1)
            + portable(value.substring(equals + 1), engine, replacement);
  }

  /**
   * Tells whether a value names the file, or the folder that the engine reads it from. A number
   * never does: Threads=4 has nothing to do with a network in runs/4.
   */
  private static boolean leadsTo(String value, Fingerprint file) {
    String tail = tailOf(value);
    String path = "/" + withSlashes(file.file().toString());
    return !tail.isEmpty()
        && !NumberUtils.isParsable(value)
        && (path.endsWith("/" + tail)
            || (file.role() != Fingerprint.Role.PROGRAM
                && StringUtils.substringBeforeLast(path, "/").endsWith("/" + tail)));
  }

  /** Returns a path without the start that depends on the folder that it is read from. */
  private static String tailOf(String path) {
    return withSlashes(path).replaceFirst("^(\\.{0,2}/)+", "").replaceFirst("/$", "");
  }

  /** A journal may come from a machine of either kind. */
  private static String withSlashes(String path) {
    return path.replace('\\', '/');
  }

  /** Names the first thing but files in which the matches differ, or returns null. */
  @Nullable String differenceFrom(MatchIdentity other) {
    for (int i = 0; i < engines.size(); i++) {
      EngineTraits ours = engines.get(i);
      EngineTraits theirs = engines.size() == other.engines.size() ? other.engines.get(i) : null;
      // Another machine may know a commit by another ref.
      if (theirs == null
          || (!ours.name.equals(theirs.name) && (ours.origin == null || theirs.origin == null))) {
        return "the engines' names or their order";
      }
      if (!ours.hasSourceOf(theirs) && other.engines.stream().anyMatch(ours::hasSourceOf)) {
        return "the order of their commits";
      }
      String setting = firstDifference(ours.settings, theirs.settings);
      if (setting != null) {
        return setting + " of engine \"" + ours.name + "\"";
      }
    }
    return firstDifference(traits, other.traits);
  }

  /** Names the engines whose files differ in a match that is otherwise the same. */
  List<String> enginesWithOtherFiles(MatchIdentity other) {
    return IntStream.range(0, engines.size())
        .filter(i -> !engines.get(i).hasFilesOf(other.engines.get(i)))
        .mapToObj(i -> engines.get(i).name)
        .toList();
  }

  private static @Nullable String firstDifference(
      Map<String, Object> ours, Map<String, Object> theirs) {
    for (Map.Entry<String, Object> trait : ours.entrySet()) {
      if (!trait.getValue().equals(theirs.get(trait.getKey()))) {
        return trait.getKey();
      }
    }
    return null;
  }
}
