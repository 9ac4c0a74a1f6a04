package kisen.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.report.GoalReport;
import kisen.report.Summary;
import kisen.text.Times;
import kisen.tournament.PairResult;
import kisen.tournament.Standings;
import kisen.tournament.TournamentListener;
import org.jspecify.annotations.Nullable;

/**
 * What a run's games add up to, be they played now, read from its journal or pooled from several.
 * It belongs to one thread.
 */
public final class RunState {
  private final RunHeader header;
  private final Standings standings;
  private final GameSource source;
  private final List<RunHeader> runs = new ArrayList<>();
  private final List<TournamentListener> listeners = new ArrayList<>();
  private @Nullable String failure;

  public RunState(RunHeader header) {
    this(header, new Standings(header.spec().match(), header.bookSize()));
    runs.add(header);
  }

  private RunState(RunHeader header, Standings standings) {
    this.header = header;
    this.standings = standings;
    Goal goal = header.spec().goal();
    source =
        goal == null
            ? header.spec().match().schedule()::pairing
            : goal.start(standings, header.spec().seed());
    standings.endWhen(this::settles);
  }

  private boolean settles(PairResult result) {
    source.accept(result);
    return source.isDone();
  }

  /** Returns a state for several runs of that match. Each is announced by {@link #nextRun}. */
  static RunState pool(RunHeader first) {
    return new RunState(first, Standings.pool(first.spec().match()));
  }

  void nextRun(RunHeader run) {
    standings.nextRun(run.spec().match(), run.bookSize());
    runs.add(run);
  }

  /** Listeners hear of each game in the order that they were added, and after the standings. */
  public void addListener(TournamentListener listener) {
    listeners.add(listener);
  }

  public void accept(GameRecord game) {
    for (PairResult result : standings.add(game)) {
      listeners.forEach(listener -> listener.pairCounted(result));
    }
    listeners.forEach(listener -> listener.gameFinished(game));
  }

  void gameStarted(Pairing pairing) {
    listeners.forEach(listener -> listener.gameStarted(pairing));
  }

  void flush() {
    listeners.forEach(TournamentListener::flush);
  }

  /** Returns the run's header, or in a pool the first run's. */
  public RunHeader header() {
    return header;
  }

  GameSource source() {
    return source;
  }

  /** Returns what reports say in place of the Elo, or null if the run has no goal. */
  public @Nullable GoalReport goalReport() {
    return source.report();
  }

  public Standings standings() {
    return standings;
  }

  /** Returns why kisen gave the run up, if that is how it last stopped. */
  public @Nullable String failure() {
    return failure;
  }

  void setFailure(@Nullable String cause) {
    failure = cause;
  }

  /** Returns for each run so far a command that plays its games again, and spares its files. */
  public List<String> commands() {
    return runs.stream().map(RunHeader::commandLineWithoutFiles).toList();
  }

  /** Returns how many runs have been announced so far. */
  public int runCount() {
    return runs.size();
  }

  public RunReport report() {
    GoalReport goal = goalReport();
    return new RunReport(
        Summary.of(standings),
        header.kind(),
        Times.iso(header.start()),
        header.commandLine(),
        header.commits(),
        goal == null ? Map.of() : goal.json());
  }

  /** Returns the lines that say when each run began, by which command, and with which commits. */
  public List<String> history() {
    var lines = new ArrayList<String>();
    for (RunHeader run : runs) {
      lines.add("Date: " + Times.iso(run.start()));
      lines.add("Command: " + run.commandLine());
      run.commits().forEach((name, commit) -> lines.add("Commit of " + name + ": " + commit));
    }
    return lines;
  }
}
