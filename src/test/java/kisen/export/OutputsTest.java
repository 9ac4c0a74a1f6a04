package kisen.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static kisen.export.Samples.PLAIN;
import static kisen.export.Samples.RUN;
import static kisen.export.Samples.config;
import static kisen.export.Samples.destination;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kisen.error.BadInputException;
import kisen.error.RunFailedException;
import kisen.game.GameRecord;
import kisen.tournament.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OutputsTest {
  private static final Run OTHER_RUN = Samples.run("fedcba9876543210", "dev", "base");
  private static final List<GameRecord> GAMES = games(1, 4);
  private static final List<GameRecord> OTHER_GAMES = games(2, 1);

  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();

  /** The marks of a run that was saved before any game and after the first. */
  private record Marks(List<String> first, List<String> last) {}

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

  private Marks play(Format format, Run run, List<GameRecord> games) {
    try (Outputs outputs = Outputs.create(config(format, file()), run)) {
      List<String> first = outputs.marks();
      outputs.gameFinished(games.get(0));
      List<String> last = outputs.marks();
      games.stream().skip(1).forEach(outputs::gameFinished);
      return new Marks(first, last);
    }
  }

  private void resume(Format format, Marks marks, List<GameRecord> journal, GameRecord... more) {
    try (Outputs outputs =
        Outputs.reopen(config(format, file()), RUN, marks.first(), marks.last(), warnings::add)) {
      journal.forEach(outputs::restore);
      Stream.of(more).forEach(outputs::gameFinished);
    }
  }

  @ParameterizedTest
  @EnumSource(names = "KIF", mode = EnumSource.Mode.EXCLUDE)
  void aFileCutAtAnyByteIsMadeWhole(Format format) throws IOException {
    play(format, OTHER_RUN, OTHER_GAMES);
    int foreign = content().length();
    Marks marks = play(format, RUN, GAMES);
    String whole = content();

    for (int cut = foreign; cut <= whole.length(); cut++) {
      setContent(whole.substring(0, cut));
      resume(format, marks, GAMES);
      assertThat(content()).as("cut at %d", cut).isEqualTo(whole);
    }
  }

  @ParameterizedTest
  @EnumSource(names = "KIF", mode = EnumSource.Mode.EXCLUDE)
  void whatOthersWroteInBetweenIsKept(Format format) throws IOException {
    Marks marks = play(format, RUN, GAMES.subList(0, 2));
    play(format, OTHER_RUN, OTHER_GAMES);
    String beforeResume = content();
    play(format, RUN, GAMES.subList(2, 4));
    String expected = content();
    setContent(beforeResume);

    resume(format, marks, GAMES.subList(0, 3), GAMES.get(3));
    assertThat(content()).isEqualTo(expected);

    resume(format, marks, GAMES);
    assertThat(content()).isEqualTo(expected);
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"PGN", "CSA"})
  void aTornGameThatOthersFollowedIsBlankedAndWrittenAgain(Format format) throws IOException {
    play(format, OTHER_RUN, OTHER_GAMES);
    String foreign = content();
    setContent("");
    Marks marks = play(format, RUN, GAMES.subList(0, 2));
    String ours = content();
    int afterId = ours.indexOf('\n', ours.indexOf(RUN.id() + "-2")) + 1;
    int second = ours.lastIndexOf(format == Format.PGN ? "[Event" : "/\nV2.2");

    for (int cut = afterId; cut < ours.length(); cut++) {
      setContent(ours.substring(0, cut) + foreign);
      resume(format, marks, GAMES.subList(0, 2));

      assertThat(content().substring(second, cut)).as("cut at %d", cut).isBlank();
      assertThat(content()).startsWith(ours.substring(0, second));
      assertThat(content().substring(cut)).isEqualTo(foreign + ours.substring(second));
    }
  }

  @Test
  void trainingDataGetsOnlyThePositionsThatItLacks() throws IOException {
    Marks marks = play(Format.PSV, RUN, GAMES.subList(0, 2));
    String ours = content();
    int cut = ours.length() - 80;
    String foreign = "x".repeat(120);
    setContent(ours.substring(0, cut) + foreign);

    for (int resumes = 0; resumes < 2; resumes++) {
      resume(Format.PSV, marks, GAMES.subList(0, 2));
      assertThat(content()).isEqualTo(ours.substring(0, cut) + foreign + ours.substring(cut));
    }
  }

  @Test
  void trainingDataRemembersItsGamesAcrossAResume() throws IOException {
    Marks marks = play(Format.HCPE, RUN, GAMES);
    String whole = content();

    resume(Format.HCPE, marks, GAMES, GAMES.get(0), GAMES.get(3));

    assertThat(content()).isEqualTo(whole);
  }

  @Test
  void trainingDataIsNeverAddedOutOfStep() throws IOException {
    setContent("x".repeat(38));

    assertThatThrownBy(() -> play(Format.PSV, RUN, GAMES))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("no multiple of 40 bytes");
    assertThat(content()).hasSize(38);
  }

  @Test
  void aRemovedFileIsWrittenAgainWithAWarning() throws IOException {
    Marks marks = play(Format.PGN, RUN, GAMES);
    String whole = content();
    Files.delete(file());

    resume(Format.PGN, marks, GAMES);

    assertThat(content()).isEqualTo(whole);
    assertThat(warnings).singleElement().asString().contains("changed or removed");
  }

  @ParameterizedTest
  @EnumSource(names = {"PGN", "CSA"})
  void gamesThatWereEditedAreLeftAsTheyAre(Format format) throws IOException {
    Marks marks = play(format, RUN, GAMES);
    String whole = content();

    for (String edited :
        List.of(
            "A note.\n" + whole, whole.replace("\n", "\r\n"), whole.replace("base", "v1.0.2"))) {
      setContent(edited);
      resume(format, marks, GAMES);
      assertThat(content()).isEqualTo(edited);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"PGN", "CSA"})
  void aGameThatWasTakenOutIsTheOnlyOneWrittenAgain(Format format) throws IOException {
    play(format, OTHER_RUN, OTHER_GAMES);
    play(format, RUN, GAMES.subList(1, 4));
    String lacking = content();
    play(format, RUN, GAMES.subList(0, 1));
    String whole = content();
    setContent(lacking);

    for (int resumes = 0; resumes < 2; resumes++) {
      resume(format, new Marks(List.of(), List.of()), GAMES);
      assertThat(content()).isEqualTo(whole);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"PGN", "CSA"})
  void gamesThatWereSortedAreNotWrittenAgain(Format format) throws IOException {
    play(format, RUN, List.of(GAMES.get(3), GAMES.get(1), GAMES.get(0), GAMES.get(2)));
    String sorted = content();

    resume(format, new Marks(List.of(), List.of()), GAMES);

    assertThat(content()).isEqualTo(sorted);
  }

  @Test
  void finalPositionsAreKnownWithOtherLineEnds() throws IOException {
    Marks marks = play(Format.EPD, RUN, GAMES);
    String edited = content().replace("\n", "\r\n");
    setContent(edited);

    resume(Format.EPD, marks, GAMES);

    assertThat(content()).isEqualTo(edited);
  }

  @Test
  void aGameStartsOnItsOwnAfterUnfinishedText() throws IOException {
    setContent("7g7f 1-0");

    play(Format.PGN, RUN, GAMES);

    assertThat(content()).startsWith("7g7f 1-0\n\n[Event ");
  }

  @Test
  void csaGamesHaveASlashBetweenThemAndNoneAtTheEnd() throws IOException {
    play(Format.CSA, OTHER_RUN, OTHER_GAMES);
    play(Format.CSA, RUN, GAMES);

    assertThat(content().split("\n/\n", -1)).hasSize(5).allMatch(game -> game.startsWith("V2.2"));
  }

  @Test
  void finalPositionsAreBareSfens() throws IOException {
    GameRecord game =
        Samples.game("startpos moves 7g7f", Samples.SENTE_WINS, Samples.ply("3c3d", null));

    play(Format.EPD, RUN, List.of(game));

    assertThat(content())
        .isEqualTo("lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL b - 3\n");
  }

  @Test
  void onlyANewRunTruncatesAndOnlyIfAllOutputsAreGood() throws IOException {
    setContent("old\n\n");
    Destination pgn = destination(Format.PGN, file(), false);
    for (Path bad : List.of(folder, file(), file().resolve("below-a-file"))) {
      var both =
          new OutputsConfig(List.of(pgn, destination(Format.EPD, bad, true)), PLAIN, false, false);
      assertThatThrownBy(() -> Outputs.create(both, RUN))
          .isInstanceOf(BadInputException.class)
          .hasMessageStartingWith("Cannot write the EPD file " + bad);
    }
    var config = new OutputsConfig(List.of(pgn), PLAIN, false, false);
    Outputs.reopen(config, RUN, List.of(), List.of(), warnings::add).close();
    assertThat(content()).isEqualTo("old\n\n");

    Outputs.create(config, RUN).close();
    assertThat(content()).isEmpty();
  }

  @Test
  void theBookIsNeverWrittenTo() throws IOException {
    setContent("7g7f *");
    var config =
        new OutputsConfig(List.of(destination(Format.PGN, file(), false)), PLAIN, false, false);

    for (Path book : List.of(file(), folder)) {
      assertThatThrownBy(() -> Outputs.create(config, Samples.run(RUN.id(), "a", "b", book)))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("is the book");
    }
    assertThat(content()).isEqualTo("7g7f *");
  }

  @Test
  void aDeviceServesAsAnOutputAndAFullOneStopsTheRun() {
    Path full = Path.of("/dev/full");
    assumeTrue(Files.isWritable(full), "needs Linux's devices");
    try (Outputs outputs = Outputs.create(config(Format.PGN, Path.of("/dev/null")), RUN)) {
      outputs.gameFinished(GAMES.get(0));
      assertThat(outputs.marks()).containsExactly("1:0:0");
    }
    try (Outputs outputs = Outputs.create(config(Format.PGN, full), RUN)) {
      outputs.gameFinished(GAMES.get(0));
      assertThatThrownBy(outputs::flush)
          .isInstanceOf(RunFailedException.class)
          .hasMessageStartingWith("Cannot write the PGN file /dev/full: ");
      assertThatThrownBy(outputs::marks).isInstanceOf(RunFailedException.class);
    }
  }

  @Test
  void kifFilesAreCompletedAndRestoredButNeverOverwritten() throws IOException {
    play(Format.KIF, OTHER_RUN, OTHER_GAMES);
    Marks marks = play(Format.KIF, RUN, GAMES);
    List<Path> files =
        IntStream.rangeClosed(1, 4)
            .mapToObj(i -> file().resolve("20260131_120000_01234567_00000" + i + ".kif"))
            .toList();
    String torn = Files.readString(files.get(1), ISO_8859_1);
    String removed = Files.readString(files.get(2), ISO_8859_1);
    Files.writeString(files.get(0), "*My note\n", APPEND);
    Files.writeString(files.get(1), torn.substring(0, 99), ISO_8859_1);
    Files.delete(files.get(2));

    resume(Format.KIF, marks, GAMES);

    assertThat(file().toFile().list()).hasSize(5);
    assertThat(files.get(0)).content(ISO_8859_1).endsWith("*My note\n");
    assertThat(files.get(1)).content(ISO_8859_1).isEqualTo(torn);
    assertThat(files.get(2)).content(ISO_8859_1).isEqualTo(removed);
  }
}
