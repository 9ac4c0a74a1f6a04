package kisen.book;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kisen.book.OpeningsConfig.ALL_PLIES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import kisen.error.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BookTest {
  private static final String FIRST = "startpos moves 5g5f 5c5d";
  private static final String SECOND = "4k4/9/9/9/9/9/9/9/4K4 w 2Pg 40";

  @TempDir Path folder;

  /** Returns a line that differs from all others by its move number. */
  static String numbered(int number) {
    return "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - " + number;
  }

  private static String numberedLines(int count, String end) {
    var text = new StringBuilder();
    IntStream.rangeClosed(1, count).forEach(i -> text.append(numbered(i)).append(end));
    return text.toString();
  }

  private static Book load(Path file) {
    return Book.load(OpeningsConfig.inOrder(file));
  }

  private Book load(String text) throws IOException {
    return load(text, UTF_8);
  }

  private Book load(String text, Charset charset) throws IOException {
    return load(Files.writeString(folder.resolve("book.epd"), text, charset));
  }

  private static List<String> lines(Book book) {
    return IntStream.range(0, book.size()).mapToObj(i -> book.opening(i).line()).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s\n%s",
        "%s\r\n%s\r\n",
        "%s\r%s\r",
        "%s\r\r\n%s\n",
        "\n \n# 序盤\n\t%s \n// note\n; note\n%s\n\n",
        "\ufeff%s\n\ufeff%s\n",
        "\u3000%s\u00a0\n\u3000\n%s # 終盤\n"
      })
  void layoutMakesNoDifference(String layout) throws IOException {
    assertThat(lines(load(layout.formatted(FIRST, SECOND)))).containsExactly(FIRST, SECOND);
  }

  @ParameterizedTest
  @CsvSource({"UTF-16LE, true", "UTF-16BE, true", "UTF-8, true", "windows-31j, false"})
  void encodingMakesNoDifference(Charset charset, boolean marked) throws IOException {
    String text = (marked ? "\ufeff" : "") + "# 表\r\n" + FIRST + " ; 中飛車\r\n" + SECOND;

    assertThat(lines(load(text, charset))).containsExactly(FIRST, SECOND);
  }

  @Test
  void wideLettersAndSpacesAreRead() throws IOException {
    assertThat(lines(load("startpos\u3000moves\u00a0５ｇ５ｆ　５ｃ５ｄ"))).containsExactly(FIRST);
  }

  @Test
  void pliesCutsEachLine() throws IOException {
    Path file = Files.writeString(folder.resolve("games"), FIRST + " 2h5h resign\n" + SECOND);

    assertThat(lines(Book.load(new OpeningsConfig(file, null, 2, false, 1))))
        .containsExactly(FIRST, SECOND);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r", " \r\n", "  \r\n"})
  void theFirstBadLineIsNamedByNumber(String end) {
    String text = "# note" + end + numberedLines(9000, end) + ("what" + end).repeat(50_000);

    assertThatThrownBy(() -> load(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("book.epd, line 9002: expected an SFEN");
  }

  @Test
  void aCrlfAcrossTwoChunksIsOneLineEnd() {
    assertThatThrownBy(
            () -> load("#\n" + "\r\n".repeat(200_000) + "\n" + "\r\n".repeat(200_000) + "x"))
        .hasMessageContaining("line 400003:");
  }

  @Test
  void aLargeBookOutlivesItsFile() throws IOException {
    Book book = load(numberedLines(90_000, "\n"));
    Files.writeString(folder.resolve("book.epd"), SECOND);
    Files.delete(folder.resolve("book.epd"));

    assertThat(book.size()).isEqualTo(90_000);
    assertThat(IntStream.range(0, 90_000).parallel())
        .allMatch(i -> book.opening(i).sfen().equals(numbered(i + 1)));
  }

  @Test
  void theFingerprintFollowsTheContent() throws IOException {
    String fingerprint = load(FIRST + "\n" + SECOND).fingerprint();

    assertThat(load(FIRST + "\n" + SECOND).fingerprint()).isEqualTo(fingerprint);
    assertThat(load(SECOND + "\n" + FIRST).fingerprint()).isNotEqualTo(fingerprint);
  }

  @ParameterizedTest
  @CsvSource({
    "'', has no openings",
    "'# only a note', has no openings",
    "'#YANEURAOU-DB2016 1.00', yanebook2startsfen.py",
    "'PK\3\4\0\0x', line 1: this is not text"
  })
  void aFileThatIsNoBookIsExplained(String text, String message) {
    assertThatThrownBy(() -> load(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aMissingFileIsNamed() {
    assertThatThrownBy(() -> load(folder.resolve("gone.epd")))
        .hasMessageEndingWith("gone.epd: no such file or folder");
  }

  @Test
  void aLineMayHaveAHundredThousandBytes() throws IOException {
    String longest = FIRST + " ".repeat(100_000 - FIRST.length());

    assertThat(load(SECOND + "\r\n" + longest + "\r\n" + SECOND).size()).isEqualTo(3);
    assertThatThrownBy(() -> load(SECOND + "\r\n" + longest + " \r\n" + SECOND))
        .hasMessageContaining("line 2: it is longer than 100000 bytes");
  }

  @Test
  void aFilePastTheLimitIsRefusedUnread() throws IOException {
    Path huge = folder.resolve("huge.epd");
    try (var file = new RandomAccessFile(huge.toFile(), "rw")) {
      file.setLength((4L << 30) + 1);
    }

    assertThatThrownBy(() -> load(huge)).hasMessageContaining("is larger than 4 GiB");
  }

  @Test
  void theBuiltInBookHasManyDistinctPlayableOpenings() {
    Book builtIn = Book.load(new OpeningsConfig(null, null, ALL_PLIES, false, 1));
    Book checked = load(Path.of("books", "4moves_shogi.sfen.epd"));

    assertThat(builtIn.fingerprint()).isEqualTo(checked.fingerprint());
    assertThat(builtIn.size()).isEqualTo(checked.size()).isGreaterThanOrEqualTo(20_000);
    assertThat(
            IntStream.range(0, builtIn.size())
                .mapToLong(i -> builtIn.opening(i).position().hash())
                .distinct()
                .count())
        .isEqualTo(builtIn.size());
  }
}
