package kisen.cli;

import static kisen.cli.Arena.DRAW;
import static kisen.cli.Arena.JOURNAL;
import static kisen.cli.Arena.endings;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.usi.ScriptedEngine;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What a resume promises. A kill leaves the beginning of each file, so the tests cut them short.
 */
class ResumeTest {
  private static final String THREE_OPENINGS =
      "startpos\nstartpos moves 7g7f 3c3d 2g2f 8c8d\nstartpos moves 1g1f 1c1d 9g9f 9c9d\n";

  private Arena arena;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    arena = new Arena(folder);
  }

  @SideBySide
  @ParameterizedTest(name = "{0} games in the journal, {1} % of the PGN")
  @CsvSource({"0, 0", "1, 0", "3, 20", "3, 27", "7, 50", "10, 95"})
  void theResumedRunEndsAsTheUnbrokenOneDid(int saved, int percent) {
    arena.write("book.sfen", THREE_OPENINGS);
    arena.engine("A", "nodes=1").engine("B", "nodes=1", "moves=5i5h 5a5b 5h5i 5b5a 5i5h");
    Kisen unbroken = arena.play("-rounds 5 -pgnout file=games.pgn min=true");
    String pgn = arena.read("games.pgn");
    keepGames(saved);
    arena.write("games.pgn", pgn.substring(0, pgn.length() * percent / 100));

    Kisen resumed = arena.resume("");

    assertThat(endings(resumed)).isEqualTo(endings(unbroken).subList(saved, 10));
    assertThat(lastReport(resumed)).isEqualTo(lastReport(unbroken)).contains("Repeated pairs: 2,");
    assertThat(arena.read("games.pgn")).isEqualTo(pgn);
  }

  @SideBySide
  @Test
  void gamesMissingFromTheMiddleArePlayedFromAnyFolder(@TempDir Path elsewhere) {
    arena.engine("A", "tc=60").engine("B", "tc=60").play("-rounds 3");
    keepGames(6);
    arena.write(JOURNAL, arena.read(JOURNAL).replaceAll(".*\"number\":[235],.*\n", ""));

    Kisen resumed = Kisen.run(elsewhere, "-config", "file=" + arena.folder.resolve(JOURNAL));

    assertThat(arena.gameNumbers()).containsExactly(1, 4, 6, 2, 3, 5);
    assertThat(resumed.out()).contains("Ptnml(0-2): [0, 0, 3, 0, 0]", "Finished match");
    assertThat(elsewhere).isEmptyDirectory();
  }

  @SideBySide
  @Test
  void aRandomOrderWithNoTypedSeedGoesOnAsItBegan() {
    arena.write("book.sfen", THREE_OPENINGS + "startpos moves 3g3f 3c3d 4g4f 4c4d\n");
    var arguments =
        new ArrayList<>(arena.engine("A", "tc=60").engine("B", "tc=60").arguments("-rounds 4"));
    arguments.add(arguments.indexOf("-openings") + 1, "order=random");
    Kisen.run(arena.folder, arguments);
    var openings = arena.games().stream().map(game -> game.get("book")).toList();
    keepGames(1);

    arena.resume("");

    assertThat(arena.games()).map(game -> game.get("book")).isEqualTo(openings).hasSize(8);
  }

  @SideBySide
  @Test
  void anOutputThatOverwritesIsNotOverwrittenAgainAndRaisedRoundsAreKept() {
    arena.engine("A", "tc=60").engine("B", "tc=60").playPair("-pgnout file=games.pgn append=false");
    String before = arena.read("games.pgn") + "; a note by someone else\n";
    arena.write("games.pgn", before);

    assertThat(endings(arena.resume("-rounds 3 -concurrency 2"))).hasSize(4);
    Kisen again = arena.resume("");

    assertThat(again.err()).contains("already complete");
    assertThat(again.out()).contains("Games: 6");
    assertThat(arena.read("games.pgn")).startsWith(before);
    assertThat(arena.numbersInPgn()).containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6);
    assertThat(arena.resume("-rounds 2").status()).isEqualTo(2);
  }

  @SideBySide
  @ParameterizedTest(name = "the verdict's line is lost: {0}")
  @ValueSource(booleans = {false, true})
  void aFinishedSprtStaysFinished(boolean verdictIsLost) {
    arena.distinctOpenings().engine("A", "tc=60", "go=say:bestmove resign").engine("B", "tc=60");
    arena.play("-rounds 500 -concurrency 2 -sprt elo0=0 elo1=200");
    List<Integer> games = arena.gameNumbers();
    int starts = arena.starts("B");
    if (verdictIsLost) {
      keepGames(games.size());
    }

    Kisen resumed = arena.resume("-rounds 1000");

    assertThat(resumed.status()).isZero();
    assertThat(resumed.out()).contains("H0 was accepted");
    assertThat(arena.gameNumbers()).isEqualTo(games);
    assertThat(arena.starts("B")).isEqualTo(starts);
    assertThat(arena.read(JOURNAL)).containsOnlyOnce("\"type\":\"verdict\"");
  }

  @SideBySide
  @Test
  void repeatedGamesBringNoVerdictEvenAcrossResumes() {
    arena.write("book.sfen", THREE_OPENINGS);
    arena.engine("A", "nodes=1", "go=say:bestmove resign").engine("B", "nodes=1");
    Kisen first = arena.play("-sprt elo0=0 elo1=50");
    keepGames(9);

    Kisen second = arena.resume("");
    Kisen third = arena.resume("");

    assertThat(List.of(first, second, third))
        .map(run -> endings(run).size())
        .containsExactly(46, 37, 0);
    for (Kisen run : List.of(first, second, third)) {
      assertThat(run.status()).isEqualTo(1);
      assertThat(run.out())
          .contains("Games: 46,", "Repeated pairs: 20, effective count: 3.0")
          .doesNotContain("was accepted");
      assertThat(run.err()).contains("The games keep repeating earlier ones");
    }
  }

  @SideBySide
  @ParameterizedTest(name = "{0} {1}")
  @CsvSource({
    "book.sfen, ''",
    "B.sh, ''",
    "eval/weights, ''",
    "nets/v1, option.EvalFile=nets/v1",
    "nets/v1, option.EvalDir=nets",
    "nn.bin, option.EvalDir=."
  })
  void aChangedFileIsRefusedByNameUnlessAllowed(String file, String setting) {
    List.of("eval/weights", "nets/v1", "nn.bin").forEach(net -> arena.write(net, "weights"));
    String usi = "usi=say:option name EvalDir type string default eval\nusiok";
    arena.engine("A", "tc=60").wrapped("B", setting + " tc=60", "exec \"$@\"", usi);
    arena.playPair("");
    arena.write(file, arena.read(file) + "startpos\n");
    String journal = arena.read(JOURNAL);

    Kisen refused = arena.resume("-rounds 2");

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains(arena.folder.resolve(file) + " ", "has changed");
    assertThat(arena.read(JOURNAL)).isEqualTo(journal);
    assertThat(endings(arena.resume("-rounds 2 --allow-changes"))).hasSize(2);
    assertThat(endings(arena.resume("-rounds 3"))).hasSize(2);
  }

  @SideBySide
  @Test
  void aFileThatIsOnlyTouchedOrThatTheEngineWritesIsNoChange() {
    arena.write("net", "weights");
    arena.write("trace", "");
    arena.engine("A", "tc=60");
    arena.engine(
        "B", "tc=60 option.EvalFile=net option.LogFile=trace option.Dir=.", "go=touch:trace;usual");
    arena.playPair("");
    arena.write("net", "weights");

    assertThat(endings(arena.resume("-rounds 2"))).containsExactly(DRAW, DRAW);
  }

  @SideBySide
  @Test
  void anotherProgramOfTheSameNameIsNotPlayed() throws IOException {
    arena.engine("A", "tc=60").wrapped("B", "tc=60", "exec \"$@\"").playPair("");
    // As if the run had found it on the PATH, and the current folder now had another.
    Files.copy(arena.folder.resolve("B.sh"), arena.folder.resolve("old.sh"));
    arena.write(JOURNAL, arena.read(JOURNAL).replace("\"file\":\"B.sh\"", "\"file\":\"old.sh\""));
    arena.write("B.sh", "#!/bin/sh\nexit 1\n");

    assertThat(endings(arena.resume("-rounds 2"))).containsExactly(DRAW, DRAW);
  }

  @SideBySide
  @Test
  void anEngineIsNotRestartedWithAChangedNetwork() {
    arena.write("net", "weights");
    arena.engine("A", "tc=60").engine("B", "tc=60 option.EvalFile=net", "go#2=touch:net;exit");

    Kisen run = arena.play("-rounds 2");

    assertThat(run.status()).isEqualTo(1);
    assertThat(endings(run)).containsExactly("Gote disconnects");
    assertThat(run.err()).contains(arena.folder.resolve("net") + " has changed", "To go on:");
  }

  @SideBySide
  @Test
  void aGameOfTenThousandPliesIsPlayedSavedAndReadBack() {
    var random = new Random(1);
    Position position = Position.start();
    var moves = new StringJoiner(" ");
    for (int plies = 0; plies < 10_000; ) {
      int[] legal = position.legalMoves();
      int move = legal[random.nextInt(legal.length)];
      position.make(move);
      if (position.inCheck()) {
        position.undo();
      } else {
        moves.add(Move.toUsi(move));
        plies++;
      }
    }
    arena.write("moves", moves.toString());
    var arguments = new ArrayList<>(arena.arguments("-each nodes=1 -rounds 1 -games 1"));
    arguments.addAll(Arena.words("-maxmoves inf -pgnout file=games.pgn"));
    List.of("A", "B").forEach(name -> arguments.addAll(ScriptedEngine.flags(name, "games=moves")));

    Kisen run = Kisen.run(arena.folder, arguments);

    assertThat(endings(run)).containsExactly("Sente resigns");
    assertThat(arena.games().get(0).get("plies")).hasSize(10_000);
    String pgn = arena.read("games.pgn");
    arena.write("games.pgn", "");
    arena.resume("");
    assertThat(arena.read("games.pgn")).isEqualTo(pgn).contains("[PlyCount \"10000\"]");
  }

  @SideBySide
  @Test
  void aJournalIsNeverOverwritten() {
    arena.write(JOURNAL, "precious");

    Kisen run = arena.engine("A", "tc=60").engine("B", "tc=60").play("-rounds 1");

    assertThat(run.status()).isEqualTo(2);
    assertThat(arena.read(JOURNAL)).isEqualTo("precious");
  }

  /** Leaves the header and the first games in the journal, and a torn line after them. */
  private void keepGames(int count) {
    var kept = new StringBuilder();
    arena
        .read(JOURNAL)
        .lines()
        .filter(line -> line.matches("\\{\"type\":\"(run|game)\".*"))
        .limit(1 + count)
        .forEach(line -> kept.append(line).append('\n'));
    arena.write(JOURNAL, kept + "{\"type\":\"game\",\"numb");
  }

  private static String lastReport(Kisen run) {
    return run.out()
        .substring(run.out().lastIndexOf("Results of"), run.out().indexOf("Total Time"));
  }
}
