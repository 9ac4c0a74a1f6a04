package kisen.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kisen.game.TimeControl;
import kisen.report.Summary;
import kisen.tune.Parameter;
import kisen.tune.TuningMethod;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;
import kisen.usi.ScriptedEngine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Plays runs through the public types alone. */
@Timeout(90)
class RunnerTest {
  @TempDir Path folder;

  /** docs/architecture.md shows this method. */
  static Summary play(EngineCommand dev, EngineCommand base, Path journal) {
    var control = new TimeControl.Nodes(500);
    RunSpec spec =
        RunSpec.in(Path.of(""))
            .engine(EngineConfig.of(dev, control).withName("dev"))
            .engine(EngineConfig.of(base, control).withName("base"))
            .rounds(2)
            .concurrency(2)
            .build();
    RunResult result = Runner.start(spec, new RunOptions().saveTo(journal));
    return result.summary();
  }

  @Test
  void aShortProgramPlaysAMatchAndReadsItsResult() {
    Path journal = folder.resolve("run.jsonl");

    Summary summary = play(engine("moves=9i9h 1a1b"), engine("go=say:bestmove resign"), journal);

    assertThat(summary.engines()).containsExactly("dev", "base");
    assertThat(summary.results().games()).isEqualTo(4);
    try (StoredRun stored = StoredRun.open(journal, StoredRun.Migration.NONE)) {
      assertThat(stored.summary()).isEqualTo(summary);
    }
  }

  @Test
  void theArchitecturePageShowsThatProgram() throws IOException {
    String source = Files.readString(Path.of("src/test/java/kisen/run/RunnerTest.java"));
    String method =
        source.substring(source.indexOf("  static Summary play"), source.indexOf("\n\n  @Test"));

    assertThat(Path.of("docs/architecture.md")).content(UTF_8).contains(method.stripIndent());
  }

  @Test
  void aPairThatAStopCutInTwoKeepsItsOptionsWhichComeBeforeIsready() throws IOException {
    Path journal = folder.resolve("run.jsonl");
    var control = new TimeControl.Nodes(1);
    var parameter = new Parameter("Margin", true, 50, 0, 100, 5, 0.002);
    RunSpec spec =
        RunSpec.in(folder)
            .engine(EngineConfig.of(engine("log=log", "go=say:bestmove resign"), control))
            .engine(EngineConfig.of(engine("go=say:bestmove resign"), control))
            .goal(new Tuning(List.of(parameter), TuningMethod.SPSA, 2, List.of()))
            .rounds(2)
            .build();
    var options = new RunOptions().saveTo(journal);
    Runner.start(spec, options);
    // Game 4 is lost, and its partner had a value that the source would not choose again.
    String text = Files.readString(journal).replaceAll(".*\"number\":4,.*\n", "");
    Files.writeString(journal, text.replaceAll("(\"number\":3,.*?\"Margin\":)\"\\d+\"", "$1\"7\""));
    Files.delete(folder.resolve("log"));

    Runner.resume(journal, options);
    Runner.resume(journal, options.amend(match -> match.withRounds(3)));

    assertThat(
            Files.readAllLines(folder.resolve("log")).stream()
                .filter(line -> line.matches("set.*|isready|usinewgame"))
                .map(line -> line.replaceAll("value [45]5", "value 50±5")))
        .containsExactly(
            "isready",
            "setoption name Margin value 7",
            "isready",
            "usinewgame",
            "isready",
            "setoption name Margin value 50±5",
            "isready",
            "usinewgame",
            "isready",
            "usinewgame");
  }

  @Test
  void aSpecThatCannotBePlayedIsRefusedAsItIsBuilt() {
    EngineConfig engine = EngineConfig.of(engine(), new TimeControl.Nodes(1));

    assertThatThrownBy(RunSpec.in(folder).engine(engine)::build)
        .hasMessageContaining("from 2 to 256 engines");
    assertThatThrownBy(RunSpec.in(folder).engine(engine).engine(engine).gamesPerEncounter(3)::build)
        .hasMessageContaining("an even number");
  }

  private EngineCommand engine(String... rules) {
    List<String> words = ScriptedEngine.command(rules);
    return new EngineCommand(folder, words.get(0), folder, words.subList(1, words.size()));
  }
}
