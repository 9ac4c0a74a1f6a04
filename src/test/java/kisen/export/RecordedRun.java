package kisen.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kisen.game.GameRecord;

/** Takes games to one output by a run's rules: first to a journal, then a mark, then the bytes. */
final class RecordedRun implements SavedGames {
  final List<GameRecord> journal = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();

  private final OutputsConfig config;
  private final RunHeading run;
  private final List<OutputMark> first;
  private List<OutputMark> last = List.of();
  private int markedGames;
  private Outputs outputs;

  RecordedRun(OutputFormat format, Path path, RunHeading run) {
    config = Samples.config(format, path);
    this.run = run;
    outputs = new Outputs(config, run);
    first = outputs.create();
  }

  /** Adds games to the journal, as if the run were killed before it could write them. */
  RecordedRun finish(List<GameRecord> games) {
    journal.addAll(games);
    games.forEach(outputs::add);
    return this;
  }

  /** Adds the mark that announces the games that wait. */
  RecordedRun mark() {
    last = outputs.plan();
    markedGames = journal.size();
    return this;
  }

  RecordedRun play(List<GameRecord> games) {
    outputs.keepInPlace(this, warnings::add);
    finish(games).mark().outputs.write();
    return this;
  }

  /** Takes a game's line out of the journal. */
  void deleteLine(int index) {
    journal.remove(index);
    markedGames -= index < markedGames ? 1 : 0;
  }

  /** Returns what puts the journal back as it is now. */
  Runnable backUp() {
    List<GameRecord> games = List.copyOf(journal);
    List<OutputMark> marks = last;
    int marked = markedGames;
    return () -> {
      journal.clear();
      journal.addAll(games);
      last = marks;
      markedGames = marked;
    };
  }

  RecordedRun resume() {
    outputs.close();
    outputs = new Outputs(config, run);
    outputs.expect(first, last);
    journal.forEach(outputs::add);
    outputs.reopen(markedGames, this, warnings::add);
    return play(List.of());
  }

  void close() {
    outputs.close();
  }

  @Override
  public void replay(Consumer<GameRecord> games) {
    journal.forEach(games);
  }

  @Override
  public boolean has(long number) {
    return journal.stream().anyMatch(game -> game.pairing().number() == number);
  }
}
