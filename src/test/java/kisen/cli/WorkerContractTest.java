package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import kisen.book.Book;
import kisen.book.OpeningsConfig;
import kisen.cli.Worker.Game;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Replays the command lines of OpenBench and ShogiBench workers. */
@Timeout(120)
final class WorkerContractTest {
  private static final String OPENBENCH = "./fastchess-ob -recover -variant standard -testEnv";
  private static final String SHOGIBENCH = "./shogitest-ob -recover -variant standard -testEnv";
  private static final String ADJUDICATION =
      " -resign movecount=3 score=2000 -draw movenumber=40 movecount=8 score=10";
  private static final String BOOK =
      " -openings file=Books/B.epd format=epd order=random start=1 -srand 7";
  private static final String PGN = " -pgnout file=" + Worker.PGN + " seldepth=true nodes=true";
  private static final String START = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL";
  private static final String RESIGNS = "go=say:bestmove resign";

  @TempDir Path folder;
  private Worker worker;

  @BeforeEach
  void setUp() throws IOException {
    worker = new Worker(folder);
    Files.writeString(folder.resolve("Books/B.epd"), (START + "[] w - - 0 1\r\n").repeat(4));
  }

  private static String engines(String dev, String base) {
    String engine = " -engine dir=Engines/ cmd=./%s %s option.Threads=1 option.Hash=16 name=X-%s";
    return engine.formatted("X-1A2B", dev, "dev") + engine.formatted("X-3C4D", base, "base");
  }

  @Test
  void openBenchCountsThePairsThatKisenReports() throws Exception {
    worker.engine("X-1A2B");
    worker.engine("X-3C4D", "once:" + RESIGNS);
    String engines =
        engines(
            "proto=uci tc=40/80.00+0.08 timemargin=250 option.SyzygyPath=/tb",
            "proto=uci st=60.00 timemargin=250");

    worker.run(
        OPENBENCH
            + " -concurrency 2 -rounds 3 -games 2 -tb /tb -tbpieces 6"
            + (ADJUDICATION + engines + BOOK + PGN));

    assertThat(worker.pentanomial()).containsExactly(0, 0, 2, 1, 0);
    assertThat(worker.lines).anyMatch(line -> line.startsWith("Ptnml(0-2): [0, 0, 2, 1, 0]"));
    assertThat(worker.faults()).containsExactly(0, 0, 0);
    assertThat(worker.games()).hasSize(6);
    assertThat(worker.receivedBy("X-1A2B"))
        .filteredOn(line -> line.startsWith("setoption"))
        .containsOnly("setoption name Threads value 1", "setoption name Hash value 16");
    assertThat(worker.receivedBy("X-3C4D")).contains("go movetime 60000");
    assertThat(folder.resolve("kisen-runs")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"-repeat", "''"})
  void shogiBenchCountsGamesAsPairsAndStInMilliseconds(String repeat) throws Exception {
    worker.engine("X-1A2B", RESIGNS);
    worker.engine("X-3C4D");
    String engines = engines("proto=usi nodes=5000", "proto=usi st=60000 timemargin=250");

    worker.run(SHOGIBENCH + " " + repeat + " -concurrency 1 -games 9" + engines + BOOK + PGN);

    assertThat(worker.pentanomial()).containsExactly(9, 0, 0, 0, 0);
    assertThat(worker.lines).anyMatch(line -> line.startsWith("Ptnml(0-2): [9, 0, 0, 0, 0]"));
    assertThat(worker.lines).contains("Finished game 2 (X-base vs X-dev): 1-0 {Gote resigns}");
    assertThat(worker.receivedBy("X-3C4D")).contains("go movetime 60000");
  }

  @Test
  void pairsThatRepeatCountForKisenAsTheyDoForTheServer() throws Exception {
    worker.engine("X-1A2B");
    worker.engine("X-3C4D");

    worker.run(OPENBENCH + " -rounds 3 -games 2" + engines("nodes=9", "nodes=9") + BOOK + PGN);

    assertThat(worker.pentanomial()).containsExactly(0, 0, 3, 0, 0);
    assertThat(worker.lines).anyMatch(line -> line.startsWith("Ptnml(0-2): [0, 0, 3, 0, 0]"));
  }

  @Test
  void yaneuraOuIsFittedToFastGamesUnlessTheTestSaysOtherwise() throws Exception {
    String usi =
        """
        usi=say:option name NetworkDelay type spin default 120 min 0 max 10000
        option name NetworkDelay2 type spin default 1120 min 0 max 10000
        option name MinimumThinkingTime type spin default 2000 min 1 max 100000
        option name RoundUpToFullSecond type check default true
        option name USI_OwnBook type check default true
        option name PvInterval type spin default 300 min 0 max 100000000
        option name USI_Hash type spin default 1024 min 1 max 33554432
        usiok\
        """;
    worker.engine("X-1A2B", usi);
    worker.engine("X-3C4D");
    String engines = engines("proto=uci tc=80.00+0.08 option.NetworkDelay2=0", "proto=uci nodes=1");

    worker.run(OPENBENCH + " -rounds 1 -games 1" + engines + BOOK + PGN);

    assertThat(worker.receivedBy("X-1A2B"))
        .filteredOn(line -> line.startsWith("setoption"))
        .map(line -> line.replace("setoption name ", "").replace(" value ", "="))
        .containsExactlyInAnyOrder(
            "NetworkDelay=0",
            "NetworkDelay2=0",
            "MinimumThinkingTime=1",
            "RoundUpToFullSecond=false",
            "USI_OwnBook=false",
            "PvInterval=0",
            "USI_Hash=16",
            "Threads=1");
    assertThat(worker.stderr()).doesNotContain("its own book");
  }

  /**
   * The opening has four plies. Fastchess draws after ten of the whole game, which is five full
   * moves, and shogitest after five of the engines'.
   */
  @ParameterizedTest
  @CsvSource({"uci, 6", "usi, 5"})
  void aDrawComesWhenTheSendersOwnRunnerWouldCallIt(String protocol, int plies) throws Exception {
    Files.writeString(folder.resolve("Books/B.epd"), START + "[] w - - 0 3");
    worker.engine("X-1A2B", "go=say:info score cp 0;usual");
    worker.engine("X-3C4D", "go=say:info score cp 0;usual");
    String settings = "proto=" + protocol + " nodes=1";

    worker.run(
        (OPENBENCH + " -rounds 1 -games 1 -draw movenumber=5 movecount=2 score=10")
            + (engines(settings, settings) + BOOK + PGN));

    assertThat(worker.games()).map(game -> game.tag("PlyCount")).containsExactly("" + plies);
  }

  /** The servers' archive2nps.py gives the first scored move to White if the FEN has w. */
  @Test
  void theFenTagSaysWhichEngineMovedFirstAndServesAsABook() throws Exception {
    Files.writeString(folder.resolve("Books/B.epd"), "startpos\nstartpos moves 5i5h\n");
    worker.engine("X-1A2B", "go=say:info score cp 1 nodes 111;usual");
    worker.engine("X-3C4D", "go=say:info score cp 1 nodes 222;usual");

    worker.run(OPENBENCH + " -rounds 2 -games 2" + engines("nodes=1", "nodes=1") + BOOK + PGN);

    assertThat(worker.games())
        .hasSize(4)
        .allSatisfy(
            game -> {
              String first =
                  game.tag(game.tag("FEN").split(" ")[1].equals("w") ? "White" : "Black");
              assertThat(matches("n=(\\d+)", game.moves()))
                  .startsWith(first.equals("X-dev") ? "111" : "222");
            });
    Book book = Book.load(new OpeningsConfig(folder.resolve(Worker.PGN), null, 0, false, 1));
    assertThat(List.of(book.opening(0).sfen(), book.opening(2).sfen()))
        .containsExactlyInAnyOrder(
            START + " b - 1", "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B2K2R1/LNSG1GSNL w - 2");
  }

  @Test
  void bothWaysOfPonderingPlayAndAGameTakesTheThreadsOfBothEngines() throws Exception {
    worker.engine("X-1A2B");
    worker.engine("X-3C4D");
    String engines =
        engines("proto=usi st=60000 ponder=early", "proto=usi tc=80.00+0.08 ponder=standard")
            .replaceFirst("Threads=1", "Threads=4");

    worker.run(SHOGIBENCH + " -concurrency 1 -games 1 -cpu-affinity 0" + engines + BOOK + PGN);

    assertThat(worker.pentanomial()).containsExactly(0, 0, 1, 0, 0);
    assertThat(worker.receivedBy("X-1A2B"))
        .contains("setoption name USI_Ponder value true", "go ponder")
        .anyMatch(line -> line.matches("ponderhit btime 0 wtime \\d+ byoyomi 60000"));
    assertThat(worker.receivedBy("X-3C4D"))
        .contains("setoption name USI_Ponder value true", "ponderhit")
        .anyMatch(line -> line.startsWith("go ponder btime "));
    assertThat(worker.stderr())
        .contains(OS.LINUX.isCurrentOs() ? "needs 5 physical cores" : "Linux alone");
  }

  @Test
  void aTuneSendsEachSideItsOwnValuesToOneProgram() throws Exception {
    worker.engine("X-1A2B");
    String engine =
        " -engine dir=Engines/ cmd=./X-1A2B proto=usi tc=inf depth=8 ponder=off option.Margin=0"
            + " option.\"Own Book=false\" option.Margin=%s name=将棋-%s";

    worker.run(
        SHOGIBENCH
            + " -repeat -concurrency 1 -games 1 -ruleprofile canonical-yaneuraou-csarule24-v1"
            + (engine.formatted("-1.5", "dev") + engine.formatted("2.5", "base") + BOOK + PGN));

    assertThat(worker.pentanomial()).containsExactly(0, 0, 1, 0, 0);
    assertThat(worker.receivedBy("X-1A2B"))
        .contains("go depth 8")
        .filteredOn(line -> line.startsWith("setoption"))
        .containsOnly(
            "setoption name Own Book value false",
            "setoption name Margin value -1.5",
            "setoption name Margin value 2.5");
  }

  @ParameterizedTest
  @CsvSource({"1, PP PPP", "2, PP PP PPP PPP"})
  void dataGenerationPlaysItsOpeningsInOrder(int gamesARound, String hands) throws Exception {
    worker.engine("X-1A2B");
    worker.engine("X-3C4D", RESIGNS);
    String opening = "4k4/9/9/9/9/9/9/9/4K4[%s] w - - hmvc 0; fmvn 5;";
    Files.write(
        folder.resolve("Books/openbench.genfens.epd"),
        List.of(opening.formatted("P"), opening.formatted("PP"), opening.formatted("PPP")));

    worker.run(
        (OPENBENCH + " -concurrency 1 -rounds 2 -games " + gamesARound)
            + engines("proto=uci tc=inf nodes=5000", "proto=uci tc=inf nodes=5000")
            + " -openings file=Books/openbench.genfens.epd format=epd order=sequential start=2"
            + PGN);

    assertThat(worker.pentanomial()).containsExactly(0, 0, 0, 0, gamesARound);
    assertThat(worker.games())
        .map(game -> game.tag("FEN").split("[\\[\\]]")[1])
        .containsExactly(hands.split(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "go=exit, nodes=5000, 2, 0, 0, abandoned",
    "go=nothing, nodes=5000, 2, 0, 0, stalled connection",
    "go=sleep:300;usual, st=0.01 timemargin=250, 0, 2, 0, time forfeit",
    "go=say:bestmove 1a9i, nodes=5000, 0, 0, 2, illegal move",
    "go=say:bestmove win, nodes=5000, 0, 0, 2, illegal move"
  })
  void eachFaultIsCountedOnce(
      String rule, String time, int crashes, int timeLosses, int illegal, String termination)
      throws Exception {
    worker.engine("X-1A2B", rule);
    worker.engine("X-3C4D");
    String stall = termination.startsWith("stalled") ? " -stall-ms 100" : "";
    String engines = engines("proto=uci " + time, "proto=uci tc=80.00+0.08 timemargin=250");

    worker.run(OPENBENCH + stall + " -concurrency 1 -rounds 1 -games 2" + engines + BOOK + PGN);

    assertThat(worker.faults()).containsExactly(crashes, timeLosses, illegal);
    assertThat(worker.pentanomial()).containsExactly(1, 0, 0, 0, 0);
    assertThat(worker.games()).map(game -> game.tag("Termination")).containsOnly(termination);
  }

  @Test
  void thePgnKeepsItsMovesCommentsAndResultDespiteADrop() throws Exception {
    String[] rules = {
      "moves=7g7f 3c3d 8h2b+ 3a2b B*4e",
      "go=say:info depth 12 seldepth 15 score cp 40 nodes 1234;say:info string pgncomment hi;usual"
    };
    worker.engine("X-1A2B", rules);
    worker.engine("X-3C4D", rules);

    worker.run(
        (OPENBENCH + " -concurrency 1 -rounds 1 -games 2")
            + (engines("tc=inf nodes=5000", "tc=inf nodes=5000") + BOOK + PGN)
            + " match_line='^info string pgncomment .*'");

    String moves = worker.games().get(0).moves();
    assertThat(matches("(1-0|0-1|1/2-1/2|\\*)", moves).get(0)).isEqualTo("1-0");
    assertThat(matches("([\\w+*-]+) \\{\\+0\\.40/12 [\\d.]+s, n=1234, sd=15", moves))
        .containsExactly("7g7f", "3c3d", "8h2b+", "3a2b", "B*4e");
    assertThat(matches("line=\"([^\"]*)\"", moves)).contains("info string pgncomment hi");
  }

  @Test
  void resultsArriveAtOnceAndAKillByNameLeavesWholeGames() throws Exception {
    worker.engine("X-1A2B");
    worker.engine("X-3C4D", "go#2=nothing", "go#1=say:bestmove resign");
    String engines = engines("nodes=5000", "nodes=5000");
    Process runner = worker.start(OPENBENCH + " -rounds 9 -games 2" + engines + BOOK + PGN);
    try {
      worker.read(runner, 1);
      assertThat(runner.info().commandLine().orElseThrow()).contains("java", "fastchess-ob");
    } finally {
      List<ProcessHandle> children = runner.descendants().toList();
      runner.destroyForcibly().waitFor();
      children.forEach(ProcessHandle::destroyForcibly);
    }

    assertThat(worker.games()).map(Game::moves).singleElement().asString().endsWith(" 1-0");
  }

  private static List<String> matches(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }
}
