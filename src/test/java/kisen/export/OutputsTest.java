package kisen.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static kisen.export.Samples.PLAIN;
import static kisen.export.Samples.RUN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import kisen.Needs;
import kisen.Unix;
import kisen.book.Opening;
import kisen.error.BadInputException;
import kisen.error.RunFailedException;
import kisen.game.GameRecord;
import kisen.game.Score;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OutputsTest {
  private static final RunHeading OTHER_RUN = Samples.run("fedcba9876543210", "dev", "base");
  private static final List<GameRecord> GAMES = games(1, 4);
  private static final List<GameRecord> OTHER_GAMES = games(2, 1);

  @TempDir Path folder;
  private final List<RecordedRun> runs = new ArrayList<>();

  /** Tries each format that is one file. */
  @ParameterizedTest
  @EnumSource(names = "KIF", mode = EnumSource.Mode.EXCLUDE)
  @Retention(RetentionPolicy.RUNTIME)
  private @interface EachFile {}

  /** Tries each format whose records have ids. */
  @ParameterizedTest
  @EnumSource(names = {"PGN", "CSA"})
  @Retention(RetentionPolicy.RUNTIME)
  private @interface WithIds {}

  @AfterEach
  void close() {
    runs.forEach(RecordedRun::close);
  }

  private static List<GameRecord> games(long seed, int count) {
    var random = new Random(seed);
    return IntStream.rangeClosed(1, count)
        .mapToObj(number -> Samples.randomGame(number, "startpos", 3, random))
        .toList();
  }

  private Path file() {
    return folder.resolve("games");
  }

  private String content() throws IOException {
    return Files.readString(file(), ISO_8859_1);
  }

  private void setContent(String content) throws IOException {
    Files.writeString(file(), content, ISO_8859_1);
  }

  private RecordedRun start(OutputFormat format, RunHeading run) {
    runs.add(new RecordedRun(format, file(), run));
    return runs.get(runs.size() - 1);
  }

  /** Plays the first game by itself, so that the last mark vouches for it, and then the others. */
  private RecordedRun play(OutputFormat format, RunHeading run, List<GameRecord> games) {
    return start(format, run).play(games.subList(0, 1)).play(games.subList(1, games.size()));
  }

  /** Returns what a run writes to a file of its own if nothing happens. */
  private String export(OutputFormat format, RunHeading run, List<GameRecord> games)
      throws IOException {
    Path other = Files.createTempFile(folder, "export", "");
    new RecordedRun(format, other, run).play(games).close();
    return Files.readString(other, ISO_8859_1);
  }

  @EachFile
  void aFileCutOrZeroedFromAnyByteOnIsMadeWhole(OutputFormat format) throws IOException {
    play(format, OTHER_RUN, OTHER_GAMES);
    int foreign = content().length();
    RecordedRun run = play(format, RUN, GAMES);
    Runnable restore = run.backUp();
    String whole = content();

    for (int cut = foreign; cut <= whole.length(); cut += 1 + cut % 3) {
      int zeros = cut % 2 * (whole.length() - cut + cut % 4 * 40);
      setContent(whole.substring(0, cut) + "\0".repeat(zeros));
      restore.run();
      run.resume();
      assertThat(content()).as("cut at %d, with %d zeros", cut, zeros).isEqualTo(whole);
    }
  }

  @EachFile
  void zerosInTheMiddleAreMended(OutputFormat format) throws IOException {
    RecordedRun run = play(format, RUN, GAMES);
    String whole = content();
    int sixth = whole.length() / 6;
    setContent(whole.substring(0, sixth) + "\0".repeat(4 * sixth) + whole.substring(5 * sixth));

    run.resume();

    assertThat(content()).isEqualTo(whole);
  }

  @EachFile
  void aGameWhoseLineWasDeletedIsNotThereTwice(OutputFormat format) throws IOException {
    RecordedRun run = play(format, RUN, GAMES);
    run.deleteLine(1);
    GameRecord again = games(3, 2).get(1);

    run.resume().play(List.of(again));

    assertThat(content()).isEqualTo(export(format, RUN, run.journal));
  }

  @EachFile
  void gamesThatAnOldCopyOfTheJournalLacksAreSetAside(OutputFormat format) throws IOException {
    RecordedRun run = start(format, RUN).play(GAMES.subList(0, 1)).finish(GAMES.subList(1, 2));
    Runnable restore = run.backUp();
    run.play(GAMES.subList(2, 4));
    restore.run();

    run.resume();

    assertThat(content()).isEqualTo(export(format, RUN, GAMES.subList(0, 2)));
    assertThat(folder.resolve("games.removed"))
        .content(ISO_8859_1)
        .contains(export(format, RUN, GAMES.subList(3, 4)));
    assertThat(run.warnings).singleElement().asString().contains("games.removed");
  }

  @ParameterizedTest(name = "{0}, killed after its mark: {1}")
  @CsvSource({
    "PGN, true",
    "CSA, false",
    "EPD, true",
    "EPD, false",
    "PSV, true",
    "PSV, false",
    "PACK, true",
    "SPK, false"
  })
  void anotherRunsVerySameGamesAreNotTakenForOurs(OutputFormat format, boolean marked)
      throws IOException {
    RecordedRun killed = start(format, RUN).play(GAMES.subList(0, 1)).finish(GAMES.subList(1, 4));
    if (marked) {
      killed.mark();
    }
    play(format, OTHER_RUN, GAMES);
    String before = content();

    killed.resume().resume();

    String separator = format == OutputFormat.CSA ? "/\n" : "";
    assertThat(content()).isEqualTo(before + separator + export(format, RUN, GAMES.subList(1, 4)));
    assertThat(killed.warnings).isEmpty();
  }

  @EachFile
  void whatOthersWroteInBetweenIsKept(OutputFormat format) throws IOException {
    RecordedRun run = play(format, RUN, GAMES.subList(0, 2));
    play(format, OTHER_RUN, OTHER_GAMES);
    String before = content();

    run.finish(GAMES.subList(2, 3)).resume().play(GAMES.subList(3, 4)).resume();

    assertThat(content().substring(before.length()))
        .isIn(
            export(format, RUN, GAMES.subList(2, 4)),
            "/\n" + export(format, RUN, GAMES.subList(2, 4)));
    assertThat(content()).startsWith(before);
    assertThat(run.warnings).isEmpty();
  }

  @WithIds
  void aTornGameThatOthersFollowedIsBlankedAndWrittenAgain(OutputFormat format) throws IOException {
    String foreign = export(format, OTHER_RUN, OTHER_GAMES);
    RecordedRun run = play(format, RUN, GAMES.subList(0, 2));
    Runnable restore = run.backUp();
    String ours = content();
    int afterId = ours.indexOf('\n', ours.indexOf(RUN.runId() + "-2")) + 1;
    int second = ours.lastIndexOf(format == OutputFormat.PGN ? "[Event" : "/\nV2.2");

    for (int cut = afterId; cut <= ours.stripTrailing().length(); cut++) {
      setContent(ours.substring(0, cut) + foreign);
      restore.run();
      run.resume();

      assertThat(content().substring(second, cut)).as("cut at %d", cut).isBlank();
      assertThat(content()).startsWith(ours.substring(0, second));
      assertThat(content().substring(cut)).isEqualTo(foreign + ours.substring(second));
    }
  }

  @Test
  void trainingDataGetsOnlyThePositionsThatItLacks() throws IOException {
    RecordedRun run = play(OutputFormat.PSV, RUN, GAMES.subList(0, 2));
    String ours = content();
    int cut = ours.length() - 80;
    String foreign = "x".repeat(120);
    setContent(ours.substring(0, cut) + foreign);

    for (int resumes = 0; resumes < 2; resumes++) {
      run.resume();
      assertThat(content()).isEqualTo(ours.substring(0, cut) + foreign + ours.substring(cut));
    }
  }

  @ParameterizedTest
  @CsvSource({"PSV, 40", "HCPE, 38"})
  void aPositionThatSeveralGamesHaveComesBackWithItsOwnMove(OutputFormat format, int size)
      throws IOException {
    var games = new ArrayList<GameRecord>();
    for (String move : List.of("7g7f", "2g2f")) {
      var plies = List.of(Samples.ply(move, Score.centipawns(1)));
      games.add(
          Samples.game(games.size() + 1, Opening.parse("startpos"), plies, Samples.SENTE_WINS, ""));
    }
    RecordedRun run = play(format, RUN, games);
    String whole = content();
    setContent(whole.substring(size));

    run.resume();

    assertThat(content()).isEqualTo(whole.substring(size) + whole.substring(0, size));
  }

  @Test
  void trainingDataRemembersItsGamesAcrossAResume() throws IOException {
    RecordedRun run = play(OutputFormat.HCPE, RUN, GAMES);
    String whole = content();

    run.resume().play(List.of(GAMES.get(0), GAMES.get(3)));

    assertThat(content()).isEqualTo(whole);
  }

  @Test
  void trainingDataIsNeverAddedOutOfStep() throws IOException {
    setContent("x".repeat(38));

    assertThatThrownBy(() -> play(OutputFormat.PSV, RUN, GAMES))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("no multiple of 40 bytes");
    assertThat(content()).hasSize(38);
  }

  @ParameterizedTest
  @EnumSource(names = {"HCPE3", "PACK", "SPK"})
  void gamesAreNeverAddedToATornOne(OutputFormat format) throws IOException {
    String whole = export(format, OTHER_RUN, GAMES);
    setContent(whole.substring(0, whole.length() - 1));

    assertThatThrownBy(() -> play(format, RUN, GAMES))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("record 4", "is torn", "Move it away");
    assertThat(content()).hasSize(whole.length() - 1);
  }

  @ParameterizedTest
  @EnumSource(names = {"HCPE3", "PACK", "SPK"})
  void aFileOfGamesGetsOnlyThoseThatItLacks(OutputFormat format) throws IOException {
    RecordedRun run = play(format, RUN, GAMES);
    String later = export(format, RUN, GAMES.subList(1, 4));
    setContent(later);

    run.resume();

    assertThat(content()).isEqualTo(later + export(format, RUN, GAMES.subList(0, 1)));
  }

  @Test
  void aRemovedFileIsWrittenAgainWithAWarning() throws IOException {
    RecordedRun run = play(OutputFormat.PGN, RUN, GAMES);
    String whole = content();
    Files.delete(file());

    run.resume();

    assertThat(content()).isEqualTo(whole);
    assertThat(run.warnings).singleElement().asString().contains("changed or removed");
  }

  @ParameterizedTest(name = "{0}, {1}")
  @CsvSource({
    "PGN, removed",
    "PGN, replaced",
    "PGN, edited",
    "CSA, emptied",
    "PSV, replaced",
    "PSV, emptied",
    "EPD, edited"
  })
  void aFileComesBackDuringTheRun(OutputFormat format, String mishap) throws IOException {
    RecordedRun run = start(format, RUN).play(GAMES.subList(0, 1));
    String early = content();
    run.play(GAMES.subList(1, 3));
    if (!mishap.equals("emptied")) {
      // Windows may keep the name of a deleted file taken for as long as the file is open.
      Files.delete(Files.move(file(), file().resolveSibling("old")));
    }
    if (!mishap.equals("removed")) {
      setContent(
          mishap.equals("emptied")
              ? ""
              : mishap.equals("edited") ? early.replace("\n", "\r\n") : early);
    }

    run.play(GAMES.subList(3, 4)).resume();

    assertThat(format == OutputFormat.PSV ? content() : content().replace("\r", ""))
        .isEqualTo(export(format, RUN, GAMES));
    assertThat(run.warnings).singleElement().asString().contains("written again");
  }

  @WithIds
  void gamesThatWereEditedAreLeftAsTheyAre(OutputFormat format) throws IOException {
    RecordedRun run = play(format, RUN, GAMES);
    String whole = content();

    for (String edited :
        List.of(
            "A note.\n" + whole, whole.replace("\n", "\r\n"), whole.replace("base", "v1.0.2"))) {
      setContent(edited);
      run.resume();
      assertThat(content()).isEqualTo(edited);
    }
  }

  @WithIds
  void aGameThatWasTakenOutIsTheOnlyOneWrittenAgain(OutputFormat format) throws IOException {
    RecordedRun run = play(format, RUN, GAMES);
    String separator = format == OutputFormat.CSA ? "/\n" : "";
    String lacking =
        export(format, OTHER_RUN, OTHER_GAMES)
            + separator
            + export(format, RUN, GAMES.subList(1, 4));
    setContent(lacking);

    for (int resumes = 0; resumes < 2; resumes++) {
      run.resume();
      assertThat(content())
          .isEqualTo(lacking + separator + export(format, RUN, GAMES.subList(0, 1)));
    }
  }

  @EachFile
  void gamesThatWereSortedAreNotWrittenAgain(OutputFormat format) throws IOException {
    RecordedRun run = play(format, RUN, GAMES);
    String sorted =
        export(format, RUN, List.of(GAMES.get(3), GAMES.get(1), GAMES.get(0), GAMES.get(2)));
    setContent(sorted);

    run.resume();

    assertThat(content()).isEqualTo(sorted);
  }

  @Test
  void finalPositionsAreKnownWithOtherLineEnds() throws IOException {
    RecordedRun run = play(OutputFormat.EPD, RUN, GAMES);
    String edited = content().replace("\n", "\r\n");
    setContent(edited);

    run.resume();

    assertThat(content()).isEqualTo(edited);
  }

  @Test
  void aGameStartsOnItsOwnAfterUnfinishedText() throws IOException {
    setContent("7g7f 1-0");

    play(OutputFormat.PGN, RUN, GAMES);

    assertThat(content()).startsWith("7g7f 1-0\n\n[Event ");
  }

  @Test
  void csaGamesHaveASlashBetweenThemAndNoneAtTheEnd() throws IOException {
    play(OutputFormat.CSA, OTHER_RUN, OTHER_GAMES);
    play(OutputFormat.CSA, RUN, GAMES);

    assertThat(content().split("\n/\n", -1)).hasSize(5).allMatch(game -> game.startsWith("V2.2"));
  }

  @Test
  void finalPositionsAreBareSfens() throws IOException {
    GameRecord game =
        Samples.game("startpos moves 7g7f", Samples.SENTE_WINS, Samples.ply("3c3d", null));

    play(OutputFormat.EPD, RUN, List.of(game));

    assertThat(content())
        .isEqualTo("lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL b - 3\n");
  }

  @Test
  void onlyANewRunTruncatesAndOnlyIfAllOutputsAreGood() throws IOException {
    setContent("old\n\n");
    var pgn = new Destination(OutputFormat.PGN, file(), false);
    for (Path bad : List.of(folder, file().resolve("below-a-file"))) {
      var both =
          new OutputsConfig(
              List.of(pgn, new Destination(OutputFormat.EPD, bad, true)),
              PLAIN,
              false,
              false,
              false);
      try (var outputs = new Outputs(both, RUN)) {
        assertThatThrownBy(outputs::create)
            .isInstanceOf(BadInputException.class)
            .hasMessageStartingWith("Cannot write the EPD file " + bad);
      }
    }
    var config = new OutputsConfig(List.of(pgn), PLAIN, false, false, false);
    try (var resumed = new Outputs(config, RUN);
        var fresh = new Outputs(config, RUN)) {
      resumed.reopen(0, start(OutputFormat.PGN, OTHER_RUN), warning -> {});
      assertThat(content()).isEqualTo("old\n\n");

      fresh.create();
      assertThat(content()).isEmpty();
    }
  }

  @Needs(Unix.LINUX_FILES)
  @Test
  void aDeviceServesAsAnOutputAndAFullOneStopsTheRun() {
    Path full = Path.of("/dev/full");
    assumeTrue(Files.isWritable(full), "needs Linux's devices");
    runs.add(new RecordedRun(OutputFormat.PGN, Path.of("/dev/null"), RUN).play(GAMES).resume());
    assertThat(runs.get(0).warnings).isEmpty();

    runs.add(new RecordedRun(OutputFormat.PGN, full, RUN));
    assertThatThrownBy(() -> runs.get(1).play(GAMES))
        .isInstanceOf(RunFailedException.class)
        .hasMessageStartingWith("Cannot write the PGN file /dev/full: ");
    assertThatThrownBy(runs.get(1)::mark).isInstanceOf(RunFailedException.class);
  }

  @Test
  void kifFilesAreMendedAndRestoredButNeverOverwritten() throws IOException {
    play(OutputFormat.KIF, OTHER_RUN, OTHER_GAMES);
    RecordedRun run = play(OutputFormat.KIF, RUN, games(1, 5));
    List<Path> files =
        IntStream.rangeClosed(1, 5)
            .mapToObj(i -> file().resolve("20260131_120000_01234567_00000" + i + ".kif"))
            .toList();
    var texts = new ArrayList<String>();
    for (Path kif : files) {
      texts.add(Files.readString(kif, ISO_8859_1));
    }
    Files.writeString(files.get(0), "*My note\n", APPEND);
    Files.writeString(files.get(1), texts.get(1).substring(0, 99), ISO_8859_1);
    Files.delete(files.get(2));
    Files.write(files.get(3), new byte[texts.get(3).length()]);
    run.deleteLine(4);

    run.resume();

    assertThat(file().toFile().list()).hasSize(5);
    assertThat(files.get(0)).content(ISO_8859_1).endsWith("*My note\n");
    for (int i = 1; i < 4; i++) {
      assertThat(files.get(i)).content(ISO_8859_1).isEqualTo(texts.get(i));
    }
    assertThat(folder.resolve("games.removed").resolve(files.get(4).getFileName())).exists();
  }
}
