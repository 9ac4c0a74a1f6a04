package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import kisen.Installed;
import kisen.Needs;
import kisen.Unix;
import kisen.usi.ScriptedEngine;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Whole matches between scripted engines that behave. */
@Timeout(120)
class MatchTest {
  private static final String POSITION = "position startpos";

  @TempDir Path folder;

  private final List<String> engines = new ArrayList<>();

  @BeforeEach
  void writeBook() throws IOException {
    Files.writeString(folder.resolve("book"), "startpos\n");
  }

  @Test
  void anEngineHearsTheWholeLifeCycle() throws IOException {
    engine("a", "log=heard", "moves=7g7f 3c3d");
    engines.add("option.USI_Hash=8");
    engine("b", "moves=7g7f 3c3d");

    Kisen run = match("-each nodes=9 -rounds 1");

    assertThat(Files.readAllLines(folder.resolve("heard")))
        .containsExactly(
            "usi",
            "setoption name USI_Hash value 8",
            "isready",
            "usinewgame",
            POSITION,
            "go nodes 9",
            POSITION + " moves 7g7f 3c3d",
            "go nodes 9",
            "gameover lose",
            "isready",
            "usinewgame",
            POSITION + " moves 7g7f",
            "go nodes 9",
            "gameover win",
            "quit");
    assertThat(run.out())
        .startsWith(
            """
            Started game 1 of 2 (a vs b)
            Finished game 1 (a vs b): 0-1 {Sente resigns}
            Started game 2 of 2 (b vs a)
            Finished game 2 (b vs a): 0-1 {Sente resigns}
            """)
        .endsWith("Finished match\n");
  }

  @Test
  void restartGivesEachGameANewProcess() throws IOException {
    engine("a", "log=heard");
    engines.add("restart=on");
    engine("b");

    match("-each nodes=9 -rounds 1");

    assertThat(Files.readAllLines(folder.resolve("heard")))
        .filteredOn(line -> line.equals("usi") || line.equals("quit"))
        .containsExactly("usi", "quit", "usi", "quit");
  }

  @Test
  void enginesGoByTheirOwnNamesWithDuplicatesNumbered() {
    for (int i = 0; i < 3; i++) {
      engine("unnamed");
      engines.remove("name=unnamed");
    }

    assertThat(match("-each nodes=9 -rounds 1 -tournament gauntlet").out())
        .contains("Finished game 2 (scripted_2 vs scripted)")
        .contains("Finished game 3 (scripted vs scripted_3)")
        .doesNotContain("game 5");
  }

  @Test
  void aDuplicateNeverTakesAnotherEnginesName() {
    List.of("a", "a", "a_2").forEach(this::engine);

    assertThat(match("-each nodes=9 -rounds 1 -games 1 -tournament gauntlet").out())
        .contains("Finished game 1 (a vs a_3)", "Finished game 2 (a vs a_2)");
  }

  @Test
  void aRunThatIsRefusedEmptiesNoLog() throws IOException {
    engine("a");
    engine("b");
    Files.writeString(folder.resolve("games"), "old games");

    Kisen run = match("-each nodes=9 -pgnout file=games -log file=games append=false");

    assertThat(run.err()).contains("and the log too");
    assertThat(folder.resolve("games")).hasContent("old games");
  }

  @Test
  void aFieldLargerThanASlotKeepsRunningIsPlayedOut() {
    List.of("a", "b", "c", "d", "e").forEach(this::engine);

    Kisen run = match("-each nodes=9 -rounds 1 -games 1");

    assertThat(run.out()).contains("Finished game 10 (d vs e)", "repetition 10");
  }

  @Test
  void theBookWrapsWithOneWarning() {
    engine("a");
    engine("b");

    assertThat(match("-each tc=60 -rounds 3").err()).containsOnlyOnce("the book starts over");
  }

  @Test
  void strictStopsAtAWarning() {
    engine("a");
    engine("b");

    Kisen run = match("-each nodes=9 option.Typo=1 -rounds 1 -strict");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("declares no option \"Typo\"", "-strict");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void trapsAreNamedWithTheFlagsThatAvoidThem() {
    engine(
        "a",
        "usi=say:option name Threads type spin default 4 min 1 max 4096"
            + ";say:option name USI_Hash type spin default 1024 min 1 max 4096"
            + ";say:option name USI_OwnBook type check default true;usual");
    engine("b");

    assertThat(match("-each tc=60 -rounds 1").err())
        .contains("add: option.Threads=1 option.USI_Hash=64 option.USI_OwnBook=false");
    String crowded =
        "-each tc=60 option.Threads=4096 option.Hash=999 option.USI_OwnBook=true -rounds 1";
    assertThat(match(crowded).err()).contains("need 4096 cores").doesNotContain("by default");
    assertThat(match(crowded + " -force-concurrency").err()).doesNotContain("cores");
  }

  @Test
  void theLogHoldsTrafficAndWarnings() throws IOException {
    engine("a", "go#1=complain:oh \033[2J;usual");
    engine("b");

    match("-each nodes=9 option.Typo=1 -rounds 1 -log file=new/log engine=true compress=true");

    try (InputStream log =
        new GZIPInputStream(Files.newInputStream(folder.resolve("new/log.gz")))) {
      assertThat(new String(log.readAllBytes(), UTF_8))
          .containsPattern("(?m)^\\d{4}-\\S+\\.\\d{6}Z a\\(1\\) <--- go nodes 9$")
          .contains("b(2) ---> bestmove 5a5b", "a(1) -!-> oh \\u001b[2J", "[WARN] Engine \"a\"")
          .doesNotContain("[INFO]");
    }
  }

  @Test
  void aMateScoreIsCheckedAgainstItsLine() {
    String mate = "7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a G*5b";
    engine("right", "go#1=say:info score mate 7 pv " + mate + ";usual");
    engine("wrong", "go#1=say:info score mate 3 pv 5a5b 5h5i 5b5a;usual");

    assertThat(match("-each nodes=9 -rounds 1 -check-mate-pvs").err())
        .contains("Engine \"wrong\" gave a mate score in game 1", "does not end in that mate")
        .doesNotContain("Engine \"right\"");
  }

  @Test
  @Needs(Unix.LINUX_FILES)
  void affinityPinsTheEnginesToTheListedCpu() throws IOException {
    String allowed = Files.readString(Path.of("/proc/self/status"));
    String cpu = allowed.replaceAll("(?s).*Cpus_allowed_list:\\s*(\\d+).*", "$1");
    var script = new ArrayList<>(List.of("grep Cpus_allowed_list /proc/self/status > cpus; exec"));
    ScriptedEngine.command().forEach(word -> script.add("'" + word + "'"));
    Files.writeString(folder.resolve("wrapper"), String.join(" ", script));
    engines.addAll(List.of("-engine", "cmd=sh", "dir=.", "args=wrapper"));
    engine("b");

    assertThat(match("-each nodes=9 -rounds 1 -use-affinity " + cpu).status()).isZero();
    assertThat(folder.resolve("cpus")).hasContent("Cpus_allowed_list:\t" + cpu);
  }

  @Test
  void generatedOpeningsArePlayedOnceAndKeptForAResume() throws IOException {
    String flags =
        "-genfens count=3 seed=7 -each nodes=20 -maxmoves 2 -journal run -epdout file=ends";
    engines.addAll(List.of(flags.split(" ")));
    engines.addAll(
        List.of("-each", "cmd=" + Installed.kisen(), "args=engine", "-engine", "-engine"));

    Kisen run = Kisen.run(folder, engines);
    List<String> openings = Files.readAllLines(folder.resolve("run.openings.epd"));
    Kisen resumed = Kisen.run(folder, "resume", "run", "-rounds", "4");

    assertThat(run.out()).contains("3 openings with seed 7", "Started game 3 of 3", "Games: 3,");
    assertThat(openings).hasSize(3).doesNotHaveDuplicates();
    assertThat(resumed.out()).contains("Finished game 4").doesNotContain("Generating");
    List<String> ends = Files.readAllLines(folder.resolve("ends"));
    assertThat(ends).hasSize(4).element(3).isEqualTo(ends.get(0));
  }

  private void engine(String name, String... rules) {
    engines.addAll(ScriptedEngine.flags(name, rules));
  }

  private Kisen match(String flags) {
    var args = new ArrayList<>(engines);
    args.addAll(List.of((flags + " -openings file=book").split(" ")));
    return Kisen.run(folder, args);
  }
}
