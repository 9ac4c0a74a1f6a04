package kisen.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kisen.book.OpeningsConfig;
import kisen.game.TimeControl;
import kisen.journal.Checkpoint;
import kisen.journal.Journal;
import kisen.report.RatingList;
import kisen.shogi.Handicap;
import kisen.tournament.Match;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;
import kisen.usi.Setting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RatedGamesTest {
  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();
  private int runs;

  /** Each engine has the same program, and one other file. */
  private record Setup(String program, String option, String file, String content) {}

  private final Setup base = new Setup("base", "Style=base", "base.bin", "base");

  private void save(RunSpecBuilder spec, Map<String, String> accepted, Setup... setups) {
    var files = new ArrayList<RunHeader.Engine>();
    for (Setup setup : setups) {
      String[] option = setup.option.split("=", 2);
      var command = new EngineCommand(folder, setup.program, null, List.of());
      spec.engine(
          EngineConfig.of(command, new TimeControl.Nodes(1))
              .withName("e" + files.size())
              .withOptions(List.of(new Setting(option[0], option[1]))));
      files.add(
          new RunHeader.Engine(
              List.of(
                  new Fingerprint(folder.resolve(setup.program), Fingerprint.Role.PROGRAM, "p"),
                  new Fingerprint(
                      folder.resolve(setup.file), Fingerprint.Role.OTHER, setup.content))));
    }
    var match = new Match();
    String id = "%016x".formatted(++runs);
    try (Journal journal = Journal.tryCreate(folder.resolve(id + ".jsonl"), folder)) {
      journal.writeHeader(
          new RunHeader(
              2, "0", id, match.clock, List.of(), spec.build(), files, "b", 30, List.of()));
      match.games("wl ww").forEach(journal::write);
      journal.write(new Checkpoint(List.of(), 0, accepted), null);
    }
  }

  private RatingList.Field read() {
    return RatedGames.read(
        List.of(folder),
        StoredRun.Migration.NONE,
        new RunObserver() {
          @Override
          public void warn(String text, List<String> quoted) {
            warnings.add(text);
          }
        });
  }

  @ParameterizedTest
  @CsvSource({
    "v/1/2/e, Threads=1,      nn.bin,   v/1/2/e, Threads=2,      nn.bin,   3",
    "e,       Threads=4,      4/nn.bin, e,       Threads=8,      8/nn.bin, 3",
    "e,       Threads=4,      4/nn.bin, e,       Threads=4,      8/nn.bin, 2",
    "wild/e,  Style=wild,     nn.bin,   e,       Style=wild,     nn.bin,   2",
    "e,       EvalFile=a.bin, a.bin,    f,       EvalFile=./x/b, x/b,      2",
    "e,       EvalDir=a,      a/nn.bin, e,       EvalDir=x/b/,   x/b/net,  2"
  })
  void anOptionIsTakenForAPathOnlyIfItLeadsToAFile(
      String program,
      String option,
      String file,
      String otherProgram,
      String otherOption,
      String otherFile,
      int engines) {
    save(RunSpec.in(folder), Map.of(), new Setup(program, option, file, "net"), base);
    save(
        RunSpec.in(folder), Map.of(), new Setup(otherProgram, otherOption, otherFile, "net"), base);

    assertThat(read().entrants()).hasSize(engines);
  }

  @Test
  void anEngineIsTheSameThoughItsLogHasGrown() {
    for (String content : List.of("short", "long")) {
      var logging = new Setup("e", "Log=e.log", "e.log", content);
      save(RunSpec.in(folder), Map.of("e.log", Checkpoint.OWN_OUTPUT), logging, base);
    }

    assertThat(read().entrants()).hasSize(2);
  }

  @Test
  void gamesAtFixedColoursBringAWarningAndAtAHandicapAreLeftOut() {
    var dev = new Setup("e", "Style=new", "nn.bin", "net");
    save(RunSpec.in(folder).colours(false, false), Map.of(), dev, base);
    save(
        RunSpec.in(folder).colours(false, false).openings(OpeningsConfig.of(Handicap.values()[1])),
        Map.of(),
        dev,
        base);

    assertThat(read().meetings()).map(meeting -> meeting.all().games()).containsExactly(4L);
    assertThat(warnings)
        .satisfiesExactly(
            first -> assertThat(first).contains("1.jsonl was played with -noswap"),
            second -> assertThat(second).contains("2.jsonl has handicap games", "left out"));
  }
}
