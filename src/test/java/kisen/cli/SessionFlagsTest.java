package kisen.cli;

import static kisen.cli.Arena.endings;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SessionFlagsTest {
  @TempDir Path folder;

  @SideBySide
  @ParameterizedTest
  @CsvSource({"-expect H1, 0", "-expect h0, 3", "-expect H1 -rounds 2, 3", "-rounds 2, 0"})
  void theStatusSaysWhetherTheVerdictWasTheExpectedOne(String flags, int status) {
    Arena arena = new Arena(folder).distinctOpenings();
    arena.engine("A", "nodes=1").engine("B", "nodes=1", "go=say:bestmove resign");

    Kisen run = arena.play("-sprt elo0=0 elo1=200 -quiet " + flags);

    assertThat(run.status()).as(run.err()).isEqualTo(status);
    assertThat(run.out())
        .contains("Results of A vs B")
        .doesNotContain("Started game", "Finished game");
    assertThat(arena.resume("").status()).isEqualTo(status);
    assertThat(arena.resume("-expect H0").status()).isEqualTo(3);
  }

  @SideBySide
  @Test
  void whenTheTimeIsUpThePairInPlayIsFinishedAndAResumeGoesOn() {
    Arena arena = new Arena(folder).distinctOpenings();
    arena.engine("A", "nodes=1").engine("B", "nodes=1", "once:usinewgame#3=skip:7200");

    Kisen run =
        arena.play(
            "-rounds 3 -maxtime 1h -ping-ms 604800000 -stall-ms 604800000 -ucinewgame-ms 604800000");

    assertThat(run.status()).isZero();
    assertThat(endings(run)).hasSize(4);
    assertThat(run.err()).contains("The time is up.", "To go on: kisen resume");
    assertThat(run.out()).doesNotContain("Finished match");
    assertThat(endings(arena.resume("-maxtime 1h"))).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({"90s, PT90S", "50m, PT50M", "50min, PT50M", "1h30m, PT90M", "1.5d, PT36H"})
  void readsTimes(String typed, Duration time) {
    var flags = new SessionFlags();
    CommandRunner.parse(Commands.parser(flags), List.of("-maxtime", typed));

    assertThat(flags.maxTime()).isEqualTo(time);
  }

  @ParameterizedTest
  @CsvSource({
    "-maxtime 50, with its unit",
    "-maxtime 0s, with its unit",
    "-maxtime 5ms, with its unit",
    "-expect H1, only a run with -sprt",
    "-sprt elo0=0 elo1=5 -expect pass, 'one of H1, H0'"
  })
  void refusesWhatCannotBeMeant(String flags, String message) {
    Kisen run = Kisen.run(folder, Arena.words("-engine -engine -each cmd=e nodes=1 " + flags));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }
}
