package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import kisen.Needs;
import kisen.Unix;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Exports archives in the form that a server keeps: a tar of what workers cut down and compress.
 */
class ExportArchiveTest {
  private static final String TAGS =
      """
      [Event "kisen match, %s"]
      [Date "2026.01.31"]
      [Round "4"]
      [White "X-dev"]
      [Black "X-base"]
      [Result "%s"]
      [FEN "lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL[] b - - 0 1"]
      [TimeControl "8.1+0.08 - 16.2+0.16"]
      [ScaleFactor "1.01"]

      """;
  private static final String COMPACT =
      TAGS.formatted("Gote resigns", "1-0")
          + "3c3d {-0.05/12} 8h2b+ {+10.40/12, line=hi} 3a2b {unknown} B*4e {+M5/12} 1-0\n";
  private static final String VERBOSE =
      TAGS.formatted("Draw by adjudication: Reached move limit", "1/2-1/2")
          + "8c8d {+0.400/9 0.500s, n=7, sd=3} 2g2f {-0.01/9 2.500s, n=1234, sd=15} 1/2-1/2\n";
  private static final String ON_TIME =
      TAGS.formatted("Sente loses on time", "0-1") + "1c1d {-9.00/9} 0-1\n";

  /** The score, move number and result of each position, from the mover's view. */
  private static final List<String> LABELS = List.of("-5 2 -1", "1040 3 1", "31995 5 1", "-1 3 0");

  @TempDir Path folder;

  @Test
  void trainingDataLacksFaultsBoundsAndRepeats() throws IOException {
    Kisen export = export(tar(COMPACT + "\n" + ON_TIME, "", VERBOSE + "\n" + COMPACT), "psv");

    assertThat(export.err())
        .isEqualTo(
            """
            Positions: 4, dropped 7: 1 in faulty games, 4 in repeated games, 2 unscored
            Exported 4 games to out
            """);
    assertThat(labels()).isEqualTo(LABELS);
  }

  @ParameterizedTest
  @CsvSource({"plain", "UTF-16", "bzip2", "joined tars", "tar.gz"})
  void theGamesMayBePackedInOtherWays(String form) throws IOException {
    var bytes = new ByteArrayOutputStream();
    switch (form) {
      case "plain" -> bytes.write((COMPACT + VERBOSE).getBytes(UTF_8));
      case "UTF-16" -> bytes.write((COMPACT + VERBOSE).replace("\n", "\r\n").getBytes(form));
      case "bzip2" -> {
        bytes.write(bzip2(COMPACT));
        bytes.write(bzip2(VERBOSE));
      }
      case "joined tars" -> {
        bytes.write(tar(COMPACT));
        bytes.write(Arrays.copyOf(tar(ON_TIME), 10_240));
        bytes.write(tar(VERBOSE));
      }
      default -> bytes.write(gzip(tar(COMPACT, VERBOSE)));
    }

    export(bytes.toByteArray(), "psv");

    assertThat(labels()).isEqualTo(LABELS);
  }

  /** Another runner's game, whose one position has the label 900. */
  private static String foreignGame(String termination, String words, String result) {
    String tag = termination.isEmpty() ? "" : "[Termination \"" + termination + "\"]\n";
    return tag + "7g7f {+9.00/12 0.1s, " + words + "} " + result + "\n";
  }

  @ParameterizedTest
  @CsvSource({
    "time forfeit, '', 1-0, %TIME_UP",
    "'', Black loses on time, 1-0, %TIME_UP",
    "abandoned, '', 1-0, Gote disconnects",
    "abandoned, Gote resigns, 1-0, Gote disconnects",
    "normal, Black disconnects, 1-0, Gote disconnects",
    "stalled connection, '', 1-0, Gote's connection stalls",
    "Rules infraction, '', 1-0, %ILLEGAL_MOVE",
    "'', Black makes an illegal move: 3c3e, 1-0, %ILLEGAL_MOVE",
    "'', 時間切れ, 1-0, %TIME_UP"
  })
  void anotherRunnersFaultsGiveNoTrainingData(
      String termination, String words, String result, String ending) throws IOException {
    byte[] archive = tar(VERBOSE, foreignGame(termination, words, result));

    assertThat(export(archive, "psv").err())
        .isEqualTo(
            "Positions: 1, dropped 2: 1 in faulty games, 1 unscored\nExported 2 games to out\n");
    assertThat(labels()).containsExactly("-1 3 0");

    Files.delete(folder.resolve("out"));
    export(archive, "csa");
    assertThat(folder.resolve("out")).content().contains(ending);
  }

  @Test
  void whatIsNotKnownOfAnotherRunnersGamesIsCounted() throws IOException {
    String games =
        foreignGame("", "line=\"no crash\"", "1-0")
            + foreignGame("adjudication", "", "1-0")
            + foreignGame("", "Black resigns", "1-0")
            + foreignGame("time forfeit", "", "1/2-1/2");

    assertThat(export(tar(games, VERBOSE), "psv").err())
        .isEqualTo(
            """
            Games with no result are left out: 1.
            Wins that name no ending count as resignations: 1.
            Warning: Some labels may be bounds, not exact scores. \
            Games whose PGN does not mark bounds: 3.
            Positions: 2, dropped 3: 2 in repeated games, 1 unscored
            Exported 4 games to out
            """);
    assertThat(labels()).containsExactly("900 1 1", "-1 3 0");
  }

  @Test
  void recordsKeepNamesTimesAndEndings() throws IOException {
    export(tar(VERBOSE, ON_TIME.replace("X-dev", "Y-dev")), "csa");

    assertThat(Files.readString(folder.resolve("out")))
        .containsSubsequence(
            "'TimeControl 8.1+0.08 - 16.2+0.16\nN+X-dev\nN-X-base\n$EVENT:kisen match\n",
            "$START_TIME:2026/01/31 00:00:00\n",
            "+2726FU\nT2\n'** -1\n%JISHOGI\n'*Draw by adjudication: Reached move limit\n/\n",
            "N+Y-dev\n",
            "-1314FU\nT0\n'** 900\n%TIME_UP\n");
  }

  @Test
  void aStarIsAnUnfinishedGameUnlessTheTagHasAResult() throws IOException {
    String star = COMPACT.replace("} 1-0", "} *");

    Kisen export = export(tar(star, VERBOSE.replace("1/2-1/2", "*")), "psv");

    assertThat(export.err()).startsWith("Games with no result are left out: 1.\n");
    assertThat(labels()).isEqualTo(LABELS.subList(0, 3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3a2b     | 3a3c            | line 11: "3a3c" is no legal move here
          } 1-0    | }               | line 11: the file ends before the game's result
          } 1-0    | } 0-1           | line 11: the result is 0-1, but its tag says "1-0"
          } 1-0    | ' 1-0'          | line 11: a comment has no closing brace
          [] b     | [] x            | line 7: the side to move must be b or w
          Round "4 | Date "2026.02.1 | line 3: a game begins before the last one has its result
          """)
  void aFaultIsNamedWithItsPlace(String good, String bad, String fault) throws IOException {
    Kisen export = export(tar(VERBOSE, COMPACT.replace(good, bad)), "psv");

    assertRefused(export, "7.pgn.tar, member 7.1.2.pgn.bz2, " + fault);
  }

  @Test
  void aResultThatTheLastMoveBeliesIsRefused() throws IOException {
    String mate = "7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a G*5b ";

    assertRefused(export((mate + "0-1").getBytes(UTF_8), "epd"), "the last move makes it 1-0");
    assertRefused(export((mate + "1c1d 1-0").getBytes(UTF_8), "epd"), "follows the end");
  }

  /** The second member's header is at 1024, and its content at 1536. */
  @ParameterizedTest
  @CsvSource({
    "1024, 7.pgn.tar: it is cut short",
    "1100, 7.pgn.tar: it is cut short",
    "1600, 7.1.2.pgn.bz2 is damaged or cut short"
  })
  void aDownloadThatBrokeOffIsRefused(int length, String fault) throws IOException {
    assertRefused(export(Arrays.copyOf(tar(COMPACT, VERBOSE), length), "psv"), fault);
  }

  @Test
  void aLongPgnThatBrokeOffIsRefusedWithItsLine() throws IOException {
    String cut = "% " + "棋".repeat(4000) + "\n" + COMPACT.replace("} 1-0", "}");

    for (byte[] file : List.of(cut.getBytes(UTF_8), bzip2(cut), tar(cut))) {
      assertRefused(export(file, "psv"), "line 12: the file ends before the game's result");
    }
  }

  @Test
  void anArchiveWithABadEndIsRefused() throws IOException {
    byte[] tgz = gzip(Arrays.copyOf(tar(COMPACT), 200_192));

    assertRefused(export(Arrays.copyOf(tgz, tgz.length - 4), "psv"), "tar: it ends too early");
    assertRefused(export(new byte[10_240], "psv"), "it is an empty archive");
    assertRefused(
        export(ArrayUtils.addAll(tar(COMPACT), bzip2(VERBOSE)), "psv"), "follows its end");
  }

  @Test
  void gamesWithoutScoresAndFilesWithoutGamesAreRefused() throws IOException {
    String depths = COMPACT.replaceAll("\\{[^}]*}", "{12/15}");

    assertRefused(export(tar(depths), "psv"), "has no scores");
    assertRefused(export(tar(""), "psv"), "holds no finished game");
    assertRefused(export(new byte[] {'P', 'K', 3, 4, 0}, "psv"), "line 1: this is not text");
  }

  @ParameterizedTest
  @Needs(Unix.LINUX_FILES)
  @CsvSource({
    "| head -1, ''",
    ">/dev/full, Error: Cannot write to standard output: it is closed or full."
  })
  void aReaderThatLeavesIsNoErrorButAFullDiskIs(String sink, String message) throws Exception {
    var arena = new Arena(folder);
    // That is more than a pipe holds.
    arena.write("g.pgn", COMPACT.repeat(500));
    String script = "{ \"$@\"; echo $? >out; } " + sink;

    try (var kisen =
        new KisenProcess(arena, script, Arena.words("export g.pgn --format pgn --out -"))) {
      Kisen export = kisen.awaitExit();

      assertThat(export.err().strip()).isEqualTo(message);
      assertThat(export.out()).isEqualTo(message.isEmpty() ? "141\n" : "1\n");
    }
  }

  private void assertRefused(Kisen export, String fault) {
    assertThat(export.err()).contains(fault);
    assertThat(export.status()).isEqualTo(2);
    assertThat(folder.resolve("out")).doesNotExist();
  }

  private Kisen export(byte[] archive, String format) throws IOException {
    Files.write(folder.resolve("7.pgn.tar"), archive);
    return Kisen.run(folder, "export", "7.pgn.tar", "--format", format, "--out", "out");
  }

  private List<String> labels() throws IOException {
    var psv =
        ByteBuffer.wrap(Files.readAllBytes(folder.resolve("out"))).order(ByteOrder.LITTLE_ENDIAN);
    var labels = new ArrayList<String>();
    for (int at = 0; at < psv.limit(); at += 40) {
      labels.add(psv.getShort(at + 32) + " " + psv.getShort(at + 36) + " " + psv.get(at + 38));
    }
    return labels;
  }

  private static byte[] tar(String... uploads) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var tar = new TarArchiveOutputStream(bytes)) {
      for (int i = 0; i < uploads.length; i++) {
        byte[] packed = bzip2(uploads[i]);
        var entry = new TarArchiveEntry("7.1." + (i + 1) + ".pgn.bz2");
        entry.setSize(packed.length);
        tar.putArchiveEntry(entry);
        tar.write(packed);
        tar.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }

  private static byte[] gzip(byte[] content) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(bytes)) {
      gzip.write(content);
    }
    return bytes.toByteArray();
  }

  private static byte[] bzip2(String text) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var bzip2 = new BZip2CompressorOutputStream(bytes, 1)) {
      bzip2.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
