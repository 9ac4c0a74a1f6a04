package kisen.run;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import kisen.error.BadInputException;
import kisen.export.OutputMark;
import kisen.export.RunHeading;
import kisen.journal.JournalReader;
import kisen.journal.RelativePaths;
import kisen.report.Origin;
import kisen.text.FlagGroups;
import kisen.text.ShellWords;
import kisen.tournament.TournamentConfig;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;
import kisen.usi.Setting;
import org.jspecify.annotations.Nullable;

/**
 * The first line of a journal: the run's spec, and what was learned on starting it.
 *
 * @param kisen the version that wrote it
 * @param id 16 random hexadecimal digits that tell this run from all others
 * @param command the arguments that play the same games again, for display only
 * @param spec with the engines' distinct names
 * @param book the book's fingerprint
 * @param marks where each output stood before the first game
 */
public record RunHeader(
    int format,
    String kisen,
    String id,
    OffsetDateTime start,
    List<String> command,
    RunSpec spec,
    List<Engine> engines,
    String book,
    int bookSize,
    List<OutputMark> marks) {

  /**
   * The files that make an engine what it is, the program first, and its source if known.
   *
   * @param handshake those of its answers to {@code usi} that decided what it was sent
   */
  public record Engine(
      List<Fingerprint> files, @Nullable Origin origin, @Nullable List<String> handshake) {
    public Engine(List<Fingerprint> files, @Nullable Origin origin) {
      this(files, origin, null);
    }

    public Engine(List<Fingerprint> files) {
      this(files, null);
    }
  }

  public RunHeader {
    if (engines.size() != spec.match().engines().size()
        || bookSize < 1
        || !id.matches("[0-9a-f]{16}")) {
      throw new BadInputException("its engines, its book's size or its id cannot be right.");
    }
  }

  /** SecureRandom would slow the start, and ids and seeds only have to differ from run to run. */
  static SplittableRandom newRandom() {
    long pid = ProcessHandle.current().pid();
    return new SplittableRandom(System.nanoTime() ^ System.currentTimeMillis() << 24 ^ pid << 44);
  }

  public RunHeading heading() {
    TournamentConfig match = spec.match();
    var controls = new ArrayList<String>();
    for (EngineConfig engine : match.engines()) {
      controls.add(engine.timeControl().toString());
    }
    long gamesPerPass = bookSize * match.schedule().gamesPerRound();
    return new RunHeading(
        id, start, match.event(), match.site(), match.names(), controls, gamesPerPass);
  }

  /** Returns the versions of the engines that have an origin, by their names. */
  public Map<String, String> commits() {
    var commits = new LinkedHashMap<String, String>();
    for (int i = 0; i < engines.size(); i++) {
      Origin origin = engines.get(i).origin();
      if (origin != null) {
        commits.put(spec.match().names().get(i), origin.version());
      }
    }
    return commits;
  }

  String kind() {
    TournamentConfig match = spec.match();
    Goal goal = spec.goal();
    if (goal != null) {
      return goal.kind();
    } else if (match.scoring().sprt() != null) {
      return commits().isEmpty() ? "sprt" : "test";
    }
    return engines.size() == 2 ? "match" : match.schedule().seeds() > 0 ? "gauntlet" : "roundrobin";
  }

  String commandLine() {
    return "kisen " + ShellWords.join(command);
  }

  String commandLineWithoutFiles() {
    String[] writers = {"-pgnout", "-crc32", "-epdout", "-kifout", "-csaout", "-dataout", "-log"};
    return "kisen " + ShellWords.join(FlagGroups.without(command, writers));
  }

  RunHeader withMatch(TournamentConfig match) {
    return with(command, spec.withMatch(match), marks);
  }

  RunHeader withMarks(List<OutputMark> others) {
    return with(command, spec, others);
  }

  RunHeader withRounds(long rounds) {
    var longer = new ArrayList<>(FlagGroups.without(command, "-rounds"));
    longer.addAll(List.of("-rounds", Long.toString(rounds)));
    return with(longer, spec.withMatch(spec.match().withRounds(rounds)), marks);
  }

  /** Returns the header as it is written: in this version's format, and fit to be moved. */
  RunHeader stored() {
    return new RunHeader(
        JournalReader.FORMAT,
        kisen,
        id,
        start,
        command,
        withEngineText(text -> RelativePaths.storeText(text, spec.folder())),
        engines,
        book,
        bookSize,
        marks);
  }

  /** Undoes what {@link #stored} did to the engines' arguments and options. */
  RunHeader loaded() {
    return with(
        command, withEngineText(text -> RelativePaths.loadText(text, spec.folder())), marks);
  }

  private RunSpec withEngineText(UnaryOperator<String> change) {
    var changed = new ArrayList<EngineConfig>();
    for (EngineConfig engine : spec.match().engines()) {
      EngineCommand old = engine.command();
      var args = new ArrayList<>(old.args());
      args.replaceAll(change);
      var options = new ArrayList<Setting>();
      for (Setting option : engine.options()) {
        options.add(new Setting(option.name(), change.apply(option.value())));
      }
      var program = new EngineCommand(old.base(), change.apply(old.program()), old.dir(), args);
      changed.add(engine.withCommand(program).withOptions(options));
    }
    return spec.withMatch(spec.match().withEngines(changed));
  }

  private RunHeader with(List<String> command, RunSpec spec, List<OutputMark> marks) {
    return new RunHeader(format, kisen, id, start, command, spec, engines, book, bookSize, marks);
  }
}
