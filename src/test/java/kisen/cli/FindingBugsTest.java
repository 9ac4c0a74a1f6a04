package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kisen.usi.ScriptedEngine;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Goes from a lost game to its cause, by {@code kisen games} and {@code kisen export}. */
class FindingBugsTest {
  private static final String MOVES = "moves=7g7f 3c3d 2g2f 8c8d 2f2e resign";
  private static final String ASSERTION = "a.cpp:7: " + "void f(long) ".repeat(30) + "`ok' failed.";
  private static final String DECLARES =
      "usi=say:option name Hash type spin default 1 min 1 max 9;"
          + "say:option name MaxMovesToDraw type spin default 0 min 0 max 999;usual";
  private static final String CRASH =
      "go#4=say:info string \u001b[2Jlast;flood-errors:1;complain:" + ASSERTION + ";exit:3";

  @TempDir static Path folder;
  private static Arena arena;
  private static Kisen match;

  /** B throws game 1 away, A crashes in game 2, B resigns game 3 and A fouls in game 4. */
  @BeforeAll
  static void play() {
    arena =
        new Arena(folder)
            .engine(
                "A",
                "tc=600+1 option.USI_Hash=4",
                MOVES,
                DECLARES,
                "once:go#3=usual",
                "once:" + CRASH,
                "go#3=say:bestmove 2c2e")
            .engine(
                "B",
                "tc=300,1",
                MOVES,
                "go#1=say:info score cp 400;usual",
                "go#2=say:info score cp -350;usual");
    arena.write("book.sfen", "startpos moves 7g7f\n");
    match = arena.play("-rounds 2 -maxmoves 50 -pgnout file=games.pgn");
    assertThat(match.status()).as(match.err()).isZero();
    arena.awaitNoProcessLeft();
  }

  @Test
  void aRunWithFaultsEndsWithTheCommandThatListsThem() {
    assertThat(match.err()).endsWith("the faults: kisen games run.jsonl --faults\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"games run.jsonl", "export run.jsonl --game 2 --format usi --out -"})
  void aReaderThatHasLeftIsNoError(String command, @TempDir Path other) throws Exception {
    var reader = new Arena(other);
    reader.write("run.jsonl", arena.read("run.jsonl"));
    String script = "mkfifo left; { cat left; \"$@\"; echo $? >out; } | { exec <&-; : >left; }";

    try (var kisen = new KisenProcess(reader, script, Arena.words(command))) {
      Kisen ended = kisen.awaitExit();

      assertThat(ended.err()).isEmpty();
      assertThat(ended.out()).isEqualTo("141\n");
    }
  }

  @Test
  void onlyAFaultHasEvidenceAndItIsBounded() {
    List<JsonNode> games = arena.games();
    JsonNode evidence = games.get(1).get("evidence");

    assertThat(games).map(game -> game.has("evidence")).containsExactly(false, true, false, true);
    assertThat(evidence.get("status").asInt()).isEqualTo(3);
    assertThat(texts(evidence.get("stderr"))).hasSize(100).endsWith("flood", ASSERTION);
    assertThat(texts(evidence.get("stdout"))).endsWith("info string \\u001b[2Jlast");
    assertThat(texts(evidence.get("commands"))).isEqualTo(last(10, sentInProcess("A", 1)));
    assertThat(evidence.get("earlierGames")).hasToString("[1]");
    assertThat(texts(games.get(3).at("/evidence/stdout"))).endsWith("bestmove 2c2e");
    assertThat(games.get(3).get("evidence").has("status")).isFalse();
  }

  @Test
  void listsTheGamesWithTheirSwingsAndFaults() {
    Kisen games = run("games run.jsonl");

    assertThat(games.out().lines().map(line -> line.substring(0, Math.min(line.length(), 98))))
        .containsExactly(
            "Game  Sente  Gote  Result  Ending       Plies         Swing  At ply  Fault",
            "   1  A      B     1-0     resignation      5  +400 to -350       4",
            "   2  B      A     1-0     crash            3             -       -  A exited with status 3: a.cpp",
            "   3  A      B     1-0     resignation      5             -       -",
            "   4  B      A     1-0     foul move        1             -       -  A sent \"2c2e\", which cannot b");
    assertThat(games.out()).endsWith(": the pawn on 2c cannot reach 2e\n");
    assertThat(games.err()).endsWith("kisen games run.jsonl --game 2\n");
    assertThat(run("games run.jsonl --game 2").out())
        .contains("\n  | " + ASSERTION + "\n", "\n  | position startpos moves 7g7f 3c3d 2g2f\n")
        .doesNotContain("\u001b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''                   | 1 2 3 4",
        "--faults             | 2 4",
        "--lost-by B          | 1 3",
        "--swing 750          | 1",
        "--swing 751          | ''",
        "--game 4,1           | 1 4",
        "--game 1,2 --faults  | 2",
        "--faults --lost-by B | ''"
      })
  void bothCommandsTakeTheSameFilters(String filters, String numbers) throws IOException {
    JsonNode listed = new ObjectMapper().readTree(run("games run.jsonl --json " + filters).out());
    List<String> exported =
        run("export run.jsonl --format pgn --out - " + filters)
            .out()
            .lines()
            .filter(line -> line.startsWith("[GameId"))
            .map(line -> line.replaceAll(".*-|\"]", ""))
            .toList();

    assertThat(listed.isArray()).isTrue();
    assertThat(listed.findValuesAsText("number")).isEqualTo(Arena.words(numbers));
    assertThat(exported).isEqualTo(Arena.words(numbers));
    assertThat(run("export games.pgn --format epd --out - " + filters).out())
        .hasLineCount(exported.size());
  }

  @Test
  void theDialogueIsWhatEachEngineReceived() {
    assertThat(dialogue("--game 1,2")).isEqualTo(sentInProcess("A", 1));
    assertThat(dialogue("--game 3,4")).isEqualTo(sentInProcess("A", 2));
    assertThat(dialogue("--engine B")).isEqualTo(sentInProcess("B", 1));
  }

  @Test
  void writesTheDialogueToANewFileOnly() {
    assertThat(run("export run.jsonl --game 2 --format usi --out new/2.usi").status()).isZero();
    assertThat(run("export run.jsonl --game 4 --format usi --out new/2.usi").status()).isEqualTo(2);

    assertThat(arena.read("new/2.usi").lines().toList()).isEqualTo(dialogue("--game 2"));
  }

  @Test
  @SideBySide
  void sendingTheDialogueCrashesTheEngineOnlyAfterItsEarlierGame() {
    Kisen alone = send("2", MOVES, CRASH.replace("flood-errors:1;", ""));
    Kisen both = send("1,2", MOVES, CRASH.replace("flood-errors:1;", ""));

    assertThat(alone.status()).as(alone.err()).isZero();
    assertThat(alone.err()).contains("--game 1,2");
    // No command goes out before the answer to the one before it has come.
    assertThat(alone.out().lines().map(line -> line.replaceAll("^(. \\S+).*", "$1")))
        .containsSequence("> isready", "< readyok", "> usinewgame")
        .containsSequence("> go", "< bestmove", "> position", "> go", "< bestmove");
    assertThat(both.status()).isEqualTo(1);
    assertThat(both.err())
        .endsWith(ASSERTION + "\nError: In game 2 the engine exited with status 3.\n");
    assertThat(both.out()).endsWith("< info string \\u001b[2Jlast\n");
  }

  @SideBySide
  @ParameterizedTest
  @ValueSource(strings = {"on", "early"})
  void theDialogueOfAFaultHasItsPondersHitOrMissed(String mode, @TempDir Path other) {
    String moves = "moves=7g7f 3c3d 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 1g1f 9i9a";
    var pondering =
        new Arena(other)
            .engine("A", "tc=600+1", moves)
            .engine(
                "B",
                "tc=600+1 ponder=" + mode,
                moves,
                "go#1=say:bestmove MOVE ponder 1g1f",
                "ponder=usual");
    pondering.playPair("-games 1");

    Kisen export = Kisen.run(other, Arena.words("export run.jsonl --faults --format usi --out -"));

    assertThat(export.out()).contains("\nstop\n", "\nponderhit").isEqualTo(pondering.read("B.log"));
  }

  @Test
  @SideBySide
  void anEngineThatFailedBeforeItsGameWasSentNoPosition(@TempDir Path other) {
    var failing = new Arena(other).engine("A", "nodes=1").engine("B", "nodes=1", "isready#2=exit");
    failing.playPair("");

    Kisen export = Kisen.run(other, Arena.words("export run.jsonl --faults --format usi --out -"));

    assertThat(export.out()).isEqualTo("usi\nisready\n");
  }

  @Test
  void aJournalOfTheFirstReleaseGivesWhatFollowsFromItsGames() throws IOException {
    arena.write("old.jsonl", IOUtils.resourceToString("/kisen/cli/format-1/crashes.jsonl", UTF_8));
    JsonNode first =
        new ObjectMapper().readTree(run("games old.jsonl --faults --json").out()).get(0);

    Kisen export = run("export old.jsonl --format usi --out - --game " + first.get("number"));

    assertThat(first.get("fault").asText()).startsWith("exited with status");
    assertThat(first.get("evidence").isNull()).isTrue();
    assertThat(export.out()).startsWith("usi\n").containsPattern("\nposition .*\ngo .*\n$");
    assertThat(export.err()).contains("only yours are sent");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "games run.jsonl --lost-by C                       | --lost-by C: expected one of A, B.",
        "games run.jsonl --swing 0                         | expected a whole number from 1",
        "games run.jsonl --game 1,                         | expected a whole number from 1",
        "export run.jsonl --format kif --out x --game 1,5  | there is no finished game 5",
        "export run.jsonl --format usi --out x --game 1    | Add --engine with one of A, B.",
        "export run.jsonl --format usi --out x --swing 999 | No game matches",
        "export run.jsonl --format usi --out run.jsonl     | is the journal of a run",
        "export run.jsonl --format usi --send x            | --send x: there is no such program",
        "export run.jsonl --format usi --send x --out x    | --send writes no file",
        "export run.jsonl --format usi                     | Give --out",
        "export run.jsonl --format pgn --out x --engine A  | --engine is for --format usi only",
        "export games.pgn --format usi --out x             | needs a run's journal"
      })
  void refusesBadInputAndWritesNothing(String command, String message) {
    Kisen refused = run(command);

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains(message);
    assertThat(folder.resolve("x")).doesNotExist();
  }

  private static Kisen run(String command) {
    return Kisen.run(folder, Arena.words(command));
  }

  private static List<String> dialogue(String flags) {
    return run("export run.jsonl --format usi --out - " + flags).out().lines().toList();
  }

  private static Kisen send(String games, String... rules) {
    var words = new ArrayList<>(Arena.words("export run.jsonl --format usi --game " + games));
    words.addAll(
        List.of("--send", '"' + String.join("\" \"", ScriptedEngine.command(rules)) + '"'));
    return Kisen.run(folder, words);
  }

  /** Returns what an engine logged. A run asks the first process if it is ready once more. */
  private static List<String> sentInProcess(String engine, int number) {
    String log = arena.read(engine + ".log").split("(?m)(?=^usi$)")[number - 1];
    return log.replaceFirst("isready\n(?=setoption)", "").lines().toList();
  }

  private static List<String> last(int count, List<String> lines) {
    return lines.subList(lines.size() - count, lines.size());
  }

  private static List<String> texts(JsonNode list) {
    return list.valueStream().map(JsonNode::asText).toList();
  }
}
