package kisen.cli;

import static kisen.cli.Arena.JOURNAL;
import static kisen.cli.Arena.endings;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import kisen.Await;
import kisen.Needs;
import kisen.Unix;
import kisen.usi.ScriptedEngine;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What users, other programs and power cuts do to a run's files. */
class RunFilesTest {
  private static final String OUTPUTS =
      "-pgnout file=games.pgn -epdout file=games.epd -kifout dir=games.kif"
          + " -dataout file=games.psv handicap=true";

  /** In its second game the engine waits until the test has done its worst. */
  private static final String WAITS = "once:go#9=touch:waiting;await:done;usual";

  private static final String SCORES = "go=say:info score cp 1;usual";

  @TempDir Path parent;
  private Arena arena;

  @BeforeEach
  void setUp() {
    arena = new Arena(parent.resolve("a")).distinctOpenings();
  }

  @SideBySide
  @ParameterizedTest(name = "{0}")
  @ValueSource(
      strings = {
        "rm -rf run.jsonl* games.*",
        "for f in run.jsonl games.pgn games.psv; do head -c 400 $f >copy; mv copy $f; done",
        "sed -i 's/$/\r/' run.jsonl"
      })
  void filesThatAreRemovedOrReplacedComeBack(String mishap) throws Exception {
    arena.engine("A", "nodes=1", SCORES).engine("B", "nodes=1", WAITS);

    Kisen run = playWith(mishap, "-rounds 3 " + OUTPUTS);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.err()).contains("run.jsonl was removed or replaced, so it is written again");
    assertThat(arena.gameNumbers()).containsExactly(1, 2, 3, 4, 5, 6);
    assertOutputsEqualExports(arena);
  }

  @SideBySide
  @Test
  void aJournalThatIsEmptiedInPlaceStopsTheRun() throws Exception {
    arena.engine("A", "nodes=1").engine("B", "nodes=1", WAITS);

    Kisen run = playWith(": >run.jsonl", "-rounds 3 -pgnout file=games.pgn");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains("run.jsonl was emptied by another program")
        .doesNotContain("To go on");
    assertThat(endings(run)).hasSize(1);
    assertThat(arena.numbersInPgn()).containsExactly(1);
  }

  @SideBySide
  @Test
  void singleKifFilesComeBackWhenTheRunEnds() throws Exception {
    arena.engine("A", "nodes=1", SCORES).engine("B", "nodes=1", WAITS);

    Kisen run = playWith("rm games.kif/*", "-rounds 2 " + OUTPUTS);

    assertThat(run.err()).contains("games.kif was removed, replaced or emptied");
    assertOutputsEqualExports(arena);
  }

  @SideBySide
  @Test
  void aPathThatLeavesTheFolderOutlivesAMove() throws Exception {
    arena.engine("A", "nodes=1").engine("B", "nodes=1").playPair("-epdout file=../ends.epd");
    Files.move(arena.folder, parent.resolve("b"));

    assertThat(new Arena(parent.resolve("b")).distinctOpenings().resume("-rounds 2").status())
        .isZero();

    assertThat(arena.folder).doesNotExist();
    assertThat(parent.resolve("ends.epd")).content().hasLineCount(4);
  }

  @SideBySide
  @Test
  void aBuildThatArrivesAsTheEngineStartsDoesNotPlay() {
    String swapsItself =
        "if [ -e started ] && [ -e new ]; then mv new B.sh; exec ./B.sh; fi; touch started; exec \"$@\"";
    arena.engine("A", "nodes=1").wrapped("B", "nodes=1 restart=on", swapsItself);
    arena.script("new", "exec \"$@\"", ScriptedEngine.command("go=say:bestmove resign"));

    Kisen run = arena.playPair("");

    assertThat(endings(run)).containsExactly(Arena.DRAW, Arena.DRAW);
    assertThat(run.err()).contains("B.sh has changed, so the run goes on with its copy");
  }

  @SideBySide
  @Test
  void anyFileOfAnEngineThatChangesBeforeAResumeIsRefused() {
    arena.write("params.txt", "1");
    assertThat(arena.folder.resolve("params.txt").toFile().setLastModified(Long.MAX_VALUE >> 20))
        .isTrue();
    arena.engine("A", "nodes=1").engine("B", "nodes=1 option.ParamFile=params.txt").playPair("");
    arena.write("params.txt", "2");
    String journal = arena.read(JOURNAL);

    assertThat(arena.resume("").status()).isZero();
    assertThat(arena.resume("-rounds 2").err()).contains("params.txt of engine \"B\" has changed");
    assertThat(arena.read(JOURNAL)).isEqualTo(journal);
  }

  @SideBySide
  @ParameterizedTest(name = "{0}")
  @ValueSource(strings = {"cp -a a b", "mv a b"})
  void aFolderThatIsCopiedOrMovedIsARunOfItsOwn(String command) throws Exception {
    arena.write("nets/nn.bin", "weights");
    String net = "option.EvalFile=" + arena.folder.resolve("nets/nn.bin");
    arena.engine("A", "nodes=1", SCORES).wrapped("B", "nodes=1 " + net, "exec \"$@\"");
    arena.playPair(OUTPUTS + " -log file=log");
    String before = arena.read("games.pgn");
    shell(parent, command);
    var moved = new Arena(parent.resolve("b")).distinctOpenings();

    Kisen resumed = moved.resume("-rounds 2");

    assertThat(endings(resumed)).as(resumed.err()).hasSize(2);
    assertOutputsEqualExports(moved);
    assertThat(moved.received("B", "setoption")).last().asString().endsWith("/b/nets/nn.bin");
    assertThat(arena.read("games.pgn")).isEqualTo(command.startsWith("cp") ? before : "");
    assertThat(Files.exists(arena.folder)).isEqualTo(command.startsWith("cp"));
  }

  @SideBySide
  @Test
  void aRefusedResumeWritesNothing() throws Exception {
    arena.engine("A", "nodes=1").engine("B", "nodes=1").playPair(OUTPUTS + " -log file=games.log");
    shell(
        arena.folder,
        "rm -r games.*; printf '{\"type\":\"ga' >>run.jsonl; echo startpos >>book.sfen");
    String journal = arena.read(JOURNAL);

    assertThat(arena.resume("-rounds 2").status()).isEqualTo(2);

    assertThat(arena.folder).isDirectoryNotContaining("glob:**/games.*");
    assertThat(arena.read(JOURNAL)).isEqualTo(journal);
  }

  @SideBySide
  @Test
  void afterAPowerCutEachOutputEqualsAnExport() throws Exception {
    arena.engine("A", "nodes=1", SCORES).engine("B", "nodes=1").play("-rounds 4 " + OUTPUTS);
    String journal = arena.read(JOURNAL);
    int lost = journal.indexOf("\"number\":7");
    arena.write(
        JOURNAL, journal.substring(0, lost) + "\0".repeat(900) + journal.substring(lost + 900));
    try (Stream<Path> files = Files.walk(arena.folder)) {
      for (Path file :
          files.filter(f -> f.toString().matches(".*(\\.(pgn|psv|epd)|[38]\\.kif)")).toList()) {
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, bytes.length - 70, bytes.length, (byte) 0);
        Files.write(file, bytes);
      }
    }

    Kisen resumed = arena.resume("");

    assertThat(resumed.status()).as(resumed.err()).isZero();
    assertThat(arena.gameNumbers()).containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6, 7, 8);
    assertOutputsEqualExports(arena);
  }

  @SideBySide
  @Test
  void theDecidingGameIsPlayedAgainIfItsLineIsDeleted() {
    arena.engine("A", "nodes=1").engine("B", "nodes=1", "go=say:bestmove resign");
    arena.play("-sprt elo0=0 elo1=200 -pgnout file=games.pgn");
    int last = arena.gameNumbers().size();
    arena.write(JOURNAL, arena.read(JOURNAL).replaceAll(".*\"number\":" + last + ",.*\n", ""));

    Kisen resumed = arena.resume("");

    assertThat(resumed.out()).contains("Finished game " + last, "H1 was accepted");
    assertThat(arena.numbersInPgn()).doesNotHaveDuplicates().hasSize(last);
  }

  @SideBySide
  @Test
  void aRebuiltEngineDoesNotChangeTheRunUntilThatIsAllowed() throws Exception {
    arena.engine("A", "nodes=1");
    arena.wrapped(
        "B",
        "nodes=1 restart=on",
        "echo old in $(cd $(dirname $0); pwd) >>builds; exec \"$@\"",
        "once:usinewgame=touch:waiting;await:done",
        "isready=needs:more;usual");
    arena.write("more", "");

    Kisen first =
        playWith("sed -i 's/echo old/echo new/' B.sh; rm -r more run.jsonl.programs", "-rounds 4");
    arena.write("more", "");
    Kisen second = arena.resume("");
    Kisen refused = arena.resume("-rounds 5");

    assertThat(List.of(first, second, refused)).map(Kisen::status).containsExactly(1, 0, 2);
    assertThat(List.of(first, second))
        .allMatch(run -> run.err().contains("B.sh has changed, so the run goes on with its copy"));
    assertThat(arena.read("builds").lines()).containsOnly("old in " + arena.folder);
    assertThat(arena.folder).isDirectoryNotContaining("glob:**{.programs,/.kisen-*}");

    Kisen allowed = arena.resume("-rounds 5 --allow-changes");

    assertThat(allowed.status()).as(allowed.err()).isZero();
    assertThat(arena.read("builds")).endsWith("new in " + arena.folder + "\n");
    assertThat(allowed.out()).contains("Mixed versions, as --allow-changes took: B.sh");
    assertThat(Kisen.run(arena.folder, "report", JOURNAL).out()).contains("Mixed versions");
    assertThat(arena.report().get("changedFiles").toString()).isEqualTo("[\"B.sh\"]");
  }

  @SideBySide
  @ParameterizedTest(name = "at {0}, with restart={1}")
  @CsvSource({"isready, on", "go, on", "quit, on", "quit, off"})
  void aFileThatTheEngineWritesIsNoChange(String command, String restart) {
    arena.write("trace.txt", "");
    arena.engine("A", "nodes=1");
    arena.engine(
        "B",
        "nodes=1 option.TraceFile=trace.txt restart=" + restart,
        command + "=touch:trace.txt;usual");

    assertThat(endings(arena.play("-rounds 2"))).hasSize(4);
    assertThat(endings(arena.resume("-rounds 3"))).hasSize(2);
  }

  @SideBySide
  @Test
  void aFileThatAnArgumentNamesIsFingerprinted() {
    arena.write("nn.bin", "weights");
    arena.engine("A", "nodes=1").engine("B", "nodes=1", "needs=nn.bin").playPair("");
    arena.write("nn.bin", "others");

    assertThat(arena.resume("-rounds 2").err()).contains("nn.bin of engine \"B\" has changed");
  }

  @SideBySide
  @ParameterizedTest(name = "nodes={0}")
  @CsvSource({"1, true", "2, false"})
  void anSprtOfOneProgramAgainstItselfIsPointedOut(int nodes, boolean warns) {
    List.of("dev", "base")
        .forEach(name -> arena.script(name, "exec \"$@\"", ScriptedEngine.command()));
    String engines = "-engine cmd=./dev nodes=1 -engine cmd=./base nodes=" + nodes;

    Kisen run = arena.playPair(engines + " -sprt elo0=0 elo1=5");

    assertThat(run.err().contains("the same program, byte for byte")).isEqualTo(warns);
  }

  @SideBySide
  @Test
  void aCompressedLogCanBeReadAfterAKillAndAResume() throws Exception {
    arena.engine("A", "nodes=1").engine("B", "nodes=1", WAITS);
    try (var kisen =
        new KisenProcess(
            arena, arena.arguments("-rounds 2 -log file=log engine=true compress=true"))) {
      arena.awaitFile("waiting");
      Await.until("the log", () -> arena.folder.resolve("log.gz").toFile().length() > 0);
      kisen.signal("KILL", false);
      kisen.awaitExit();
    }

    arena.resume("");

    shell(arena.folder, "gzip -dc log.gz >log");
    assertThat(arena.read("log").lines().filter(line -> line.endsWith("<--- usi"))).hasSize(4);
  }

  @SideBySide
  @Test
  void aBareResumeTakesTheRunThatStartedLast() {
    arena.engine("A", "nodes=1").engine("B", "nodes=1");
    for (String name : List.of("z-old", "a-new")) {
      var arguments = new ArrayList<>(arena.arguments("-rounds 1"));
      arguments.set(arguments.indexOf(JOURNAL), "kisen-runs/" + name + ".jsonl");
      Kisen.run(arena.folder, arguments);
    }
    Kisen.run(arena.folder, "resume", "kisen-runs/z-old.jsonl", "-rounds", "2");

    assertThat(Kisen.run(arena.folder, "resume", "-rounds", "3").err())
        .contains("after 2 games", "a-new.jsonl");
    assertThat(arena.read("kisen-runs/.gitignore")).isEqualTo("*\n");
  }

  @SideBySide
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "-pgnout file=old.jsonl, is the journal of a run",
    "-log file=old.jsonl, is the journal of a run",
    "-pgnout file=run.jsonl, is the journal and the PGN file too",
    "-pgnout file=book.sfen append=false, is the book and the PGN file too",
    "-pgnout file=x -epdout file=./x, is the PGN file and the EPD file too"
  })
  void noFileServesTwoPurposes(String flags, String message) {
    String journal = "{\"format\":1,\"type\":\"run\"}\n";
    arena.write("old.jsonl", journal);
    String book = arena.read("book.sfen");

    Kisen run = arena.engine("A", "nodes=1").engine("B", "nodes=1").play(flags);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(List.of(arena.read("old.jsonl"), arena.read("book.sfen")))
        .containsExactly(journal, book);
  }

  @Test
  void noGameIsWrittenIntoAFolderThatIsTheBook() {
    String args = "-engine cmd=a -engine cmd=b -each nodes=1 -openings file=. -kifout dir=sub/kif";

    assertThat(Kisen.run(arena.folder, Arena.words(args)).err())
        .contains("is in the folder that is the book");
  }

  @SideBySide
  @Test
  @Needs(Unix.SIGNALS)
  void readingAJournalInTheProcessThatWritesItKeepsItsLock() throws Exception {
    arena.engine("A", "nodes=1").engine("B", "nodes=1", WAITS);
    CompletableFuture<Kisen> run =
        CompletableFuture.supplyAsync(
            () -> arena.play("-rounds 1"), work -> new Thread(work).start());
    arena.awaitFile("waiting");
    arena.report();
    arena.resume("");

    try (var other = new KisenProcess(arena, List.of("resume", JOURNAL))) {
      assertThat(other.awaitExit().err()).contains("in use by another kisen");
    } finally {
      arena.write("done", "");
    }
    assertThat(run.join().status()).isZero();
  }

  /** Plays a run, and has a shell do something once the first game is saved. */
  private Kisen playWith(String script, String flags) throws Exception {
    Unix.SHELL.require();
    CompletableFuture<Kisen> run =
        CompletableFuture.supplyAsync(() -> arena.play(flags), work -> new Thread(work).start());
    Await.until(
        "the second game",
        () -> run.isDone() || (Files.exists(arena.folder.resolve("waiting")) && isSaved(flags)));
    shell(arena.folder, script);
    arena.write("done", "");
    return run.join();
  }

  private boolean isSaved(String flags) {
    return flags.contains(OUTPUTS)
        ? !arena.read("games.psv").isEmpty()
        : !arena.received("B", "gameover").isEmpty() == arena.read(JOURNAL).contains("checkpoint");
  }

  private static void shell(Path folder, String script) throws Exception {
    Unix.SHELL.require();
    assertThat(new ProcessBuilder("sh", "-ec", script).directory(folder.toFile()).start().waitFor())
        .as(script)
        .isZero();
  }

  private static void assertOutputsEqualExports(Arena arena) throws Exception {
    for (String format : List.of("pgn", "epd", "psv", "kif")) {
      Kisen.run(arena.folder, "export", JOURNAL, "--format", format, "--out", "export." + format);
      assertThat(contents(arena.folder.resolve("games." + format)))
          .as(format)
          .isEqualTo(contents(arena.folder.resolve("export." + format)))
          .anySatisfy((name, bytes) -> assertThat(bytes).isNotEmpty());
    }
  }

  /** Returns the bytes of a file, or of each in a folder. */
  private static Map<Path, String> contents(Path root) throws IOException {
    var contents = new HashMap<Path, String>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(root.relativize(file), Files.readString(file, StandardCharsets.ISO_8859_1));
      }
    }
    return contents;
  }
}
