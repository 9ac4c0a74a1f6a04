package kisen.cli;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import kisen.game.GameRules;
import kisen.shogi.ImpasseRule;
import kisen.stats.Sprt;
import kisen.tournament.Schedule;
import kisen.tournament.TournamentConfig;
import kisen.usi.EngineConfig;
import kisen.usi.Setting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchFlagsTest {
  private static final String TWO = "-engine cmd=a -engine cmd=b ";
  private static final String MATCH = TWO + "-each nodes=1 ";

  @TempDir Path folder;

  @Test
  void defaultsAreThoseOfShogitest() {
    TournamentConfig config = config(MATCH);

    assertThat(config.schedule()).isEqualTo(new Schedule(2, 0, Schedule.ENDLESS, 2, true, false));
    assertThat(config.rules()).isEqualTo(new GameRules(ImpasseRule.POINTS_27, 512, null, null));
    assertThat(config.concurrency()).isEqualTo(1);
    assertThat(config.openings().shuffled()).isTrue();
    assertThat(config(MATCH + "-openings file=b").openings().shuffled()).isFalse();
    assertThat(config(MATCH + "-sprt elo0=-1.75 elo1=0.25").scoring().sprt())
        .isEqualTo(new Sprt(-1.75, 0.25, 0.05, 0.05, Sprt.Model.NORMALIZED));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      value = {
        "tc=10+0.1 | 10+0.1 | 0",
        "tc=1:30+1 | 90+1 | 0",
        "tc=60 | 60 | 0",
        "tc=60,0 | 60 | 0",
        "tc=40/8.00+0.08 | 40/8+0.08 | 0",
        "tc=0,1 | 0,1 | 100",
        "tc=5:00,10 timemargin=1500 | 300,10 | 1500",
        "tc=movetime=0.25 | 0.25/move | 100",
        "st=99 | 99/move | 100",
        "st=1000.0 | 1000/move | 100",
        "tc=N=5000 | 5000 nodes | 0",
        "tc=inf nodes=5000 | 5000 nodes | 0",
        "plies=8 tc=inf | 8 plies | 0",
      })
  void readsEachTimeControl(String words, String control, long marginMillis) {
    EngineConfig engine = config(TWO + "-each " + words).engines().get(1);

    assertThat(engine.timeControl()).hasToString(control);
    assertThat(engine.margin()).isEqualTo(ofMillis(marginMillis));
  }

  @Test
  void eachAppliesWhereverItStandsAndOptionsKeepTheirOrder() {
    List<EngineConfig> engines =
        config("-each option.A=1 -engine cmd=a option.B=2 -each option.C=x=y nodes=1 -engine cmd=b")
            .engines();

    assertThat(engines.get(0).options())
        .containsExactly(new Setting("A", "1"), new Setting("B", "2"), new Setting("C", "x=y"));
    assertThat(engines.get(1).options())
        .containsExactly(new Setting("A", "1"), new Setting("C", "x=y"));
  }

  @Test
  void quotesKeepSpacesInAnEnginesArguments() {
    var args = new FlagValue("args=", " --eval=\"a b\" 'c \"d\"'  \"\" C:\\o'neil\\x o'clock");

    assertThat(args.words())
        .containsExactly("--eval=a b", "c \"d\"", "", "C:\\o'neil\\x", "o'clock");
  }

  @Test
  void takesTheOnlyBookPolicyOfFastchess() {
    assertThat(config(MATCH + "-openings file=b policy=round").openings())
        .isEqualTo(config(MATCH + "-openings file=b").openings());
  }

  @Test
  void quickStandsForAWholeMatch() {
    TournamentConfig config = config("-quick cmd=a cmd=b book=c.epd -rounds 7");

    assertThat(config.engines()).extracting(EngineConfig::name).containsExactly("a", "b");
    assertThat(config.engines().get(0).timeControl()).hasToString("10+0.1");
    assertThat(config.openings().file()).isEqualTo(folder.resolve("c.epd"));
    assertThat(config.schedule().rounds()).isEqualTo(7);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      value = {
        MATCH + "-rouds 5 | Unknown flag -rouds. Did you mean -rounds?",
        MATCH + "-rounds 0 | -rounds 0: expected a whole number from 1",
        MATCH + "-rounds | -rounds needs a value",
        MATCH + "-rounds 1 -rounds 2 | already given as 1",
        MATCH + "-games 3 | -games 3: expected 1, or an even number",
        MATCH + "-games 200 | -rounds 200 for that many pairs, or -rounds 100 for that many games",
        MATCH + "-games 1 -repeat | -repeat means -games 2",
        MATCH + "-concurrency 1025 | -concurrency 1025: expected a whole number from 1 to 1024",
        MATCH + "-maxmoves 0 | -maxmoves 0: expected a whole number from 1 up, or inf",
        MATCH + "-resign movecount=3 | -resign needs score=",
        MATCH + "-draw movcount=3 | -draw has no key movcount=. Did you mean movecount=?",
        MATCH + "-impasse 28 | expected one of 27, 24, try, off",
        MATCH + "-variant fischerandom | for chess only",
        MATCH + "-tb /tables | for chess only",
        MATCH + "-seeds 1 | -seeds needs -tournament gauntlet",
        MATCH + "-tournament gauntlet -seeds 2 | from 1 to 1",
        MATCH + "-use-affinity 3-1 | expected a list of CPUs",
        MATCH + "-srand abc | -srand abc: expected a whole number",
        MATCH + "-openings file=x start=0 | -openings start=0: expected a whole number from 1",
        MATCH + "-sprt elo0=5 elo1=5 | -sprt elo1=5: expected a number above elo0",
        MATCH + "-sprt elo1=5 | -sprt needs elo0=",
        MATCH + "-engine cmd=c -sprt elo0=0 elo1=5 | -sprt needs exactly two engines",
        MATCH + "-engine name=c | needs cmd=",
        MATCH + "-engine cmd=c tc=10+0.1 | also has tc=10+0.1, and takes only one time control",
        MATCH + "-engine cmd=c nodes=2 | has both nodes=1 and nodes=2",
        MATCH + "option.Hash=1 -engine cmd=c option.USI_Hash=2 | conflicts with option.Hash=1",
        MATCH + "proto=uci | proto=uci: expected usi",
        MATCH + "ponder=late | ponder=late: expected",
        MATCH + "encoding=UTF-16 | expected an encoding that extends ASCII",
        MATCH + "timemargn=5 | Did you mean timemargin=?",
        MATCH + "Threads=1 | An engine's own option is written option.Threads=1",
        MATCH + "-event My Event | Unexpected argument Event. Quote a value that has spaces",
        MATCH + "-debug | Use -log file=FILE engine=true",
        MATCH + "-testEnv=true | -testEnv",
        MATCH + "-quick=true | -quick",
        MATCH + "-openings file=b -log file=./b append=false | is the book and",
        MATCH + "-genfens count=1 book=b -log file=b | is the book and",
        MATCH + "-openings file=b -log b | is the book and",
        MATCH + "-dataout t.PACK format=hcpe | would pass for the pack format",
        MATCH + "-dataout t.binpack | would pass for the binpack format",
        MATCH + "-pgnout file=- | or use kisen export --out -",
        MATCH + "-log file=- | Name a file in place of -",
        MATCH + "-journal - | Name a file in place of -",
        MATCH + "-journal file=- | Name a file in place of -",
        MATCH + "-dataout t.hcpe format=psv | would pass for the hcpe format, but would hold psv",
        MATCH + "-dataout t.PSV format=hcpe | would pass for the psv format, but would hold hcpe",
        MATCH + "-dataout t.hcpe.gz | would pass for a packed file",
        MATCH + "-csaout t.pgn | would pass for the pgn format, but would hold csa",
        MATCH + "stray | expected key=value",
        MATCH + "| Engine \"a\" cannot start: there is no such program",
        TWO + "| has no time control",
        TWO + "-each tc=inf | has no time control",
        TWO + "-each tc=inf st=1 | takes only one time control",
        TWO + "-each tc=0+0 | expected more than no time",
        TWO + "-each tc=10+0,1 | expected a time control in seconds",
        TWO + "-each tc=1+0.0001 | at most three decimals",
        TWO + "-each st=1000 | Write st=1 for that many milliseconds, or st=1000.0 for seconds",
        "-engine cmd=a nodes=1 | A match needs from 2 to 256 engines, and has 1",
        "resum | Did you mean kisen resume?",
      })
  void badInputGetsOneLineAndLeavesNothingBehind(String args, String cause) throws IOException {
    Kisen run = Kisen.run(folder, args.split(" "));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).hasLineCount(1).contains(cause);
    try (var files = Files.list(folder)) {
      assertThat(files).isEmpty();
    }
  }

  private TournamentConfig config(String args) {
    var flags = new MatchFlags();
    CommandRunner.parse(Commands.parser(flags), MatchFlags.spelledOut(List.of(args.split(" "))));
    return flags.builder(folder, OffsetDateTime.now(ZoneOffset.UTC)).build().match();
  }
}
