package kisen.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import kisen.os.Os;
import org.apache.commons.io.output.BrokenOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
  private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
  private final PrintStream stream = new PrintStream(screen, true, UTF_8);

  @Test
  void foreignTextCannotBreakALineOrSteerTheTerminal() {
    assertThat(Printable.line("将棋\n\033[2J" + (char) 0x9b + (char) 0x202e))
        .isEqualTo("将棋\\u000a\\u001b[2J\\u009b\\u202e");
    assertThat(Printable.ascii("a将")).isEqualTo("a\\u5c06");
  }

  @Test
  void aTextIsCutBetweenCharacters() {
    assertThat(Printable.excerpt("a" + "𠮷".repeat(100))).isEqualTo("a" + "𠮷".repeat(99) + "...");
    assertThat(Printable.bothEnds("𠮷".repeat(9), 12)).isEqualTo("𠮷 ... 𠮷𠮷");
    assertThat(Printable.bothEnds("𠮷".repeat(6), 12)).isEqualTo("𠮷".repeat(6));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '#',
      value = {
        "tc=10+0.1 | tc=10+0.1",
        "my $HOME; x | 'my $HOME; x'",
        "it's | 'it'\\''s'",
      })
  void aWordIsQuotedOnlyWhereShWouldChangeIt(String word, String quoted) {
    assertThat(ShellWords.forSh(word)).isEqualTo(quoted);
  }

  @Test
  void theStatusLineMakesWayForResults() {
    var terminal = new Terminal(stream, stream, UTF_8, true, () -> false);
    terminal.status("busy");
    terminal.result("done");
    terminal.flush();

    String unwrapped = Os.HAS_ANSI_TERMINAL ? "\033[?7l%s\033[?7h" : "%s";
    assertThat(screen.toString(UTF_8))
        .isEqualTo(("\r" + unwrapped + "\r" + unwrapped + "\rdone%n").formatted("busy", "    "));
  }

  @Test
  void onceAnInterruptHasEndedTheReaderResultsGoToStderr() {
    var closed = new PrintStream(BrokenOutputStream.INSTANCE);
    var interrupted = new Terminal(closed, stream, UTF_8, false, () -> true);
    var running = new Terminal(closed, stream, UTF_8, false, () -> false);
    interrupted.result("report");
    running.result("game");

    interrupted.flush();

    assertThatThrownBy(running::flush).hasMessageContaining("Cannot write to standard output");
    assertThat(screen.toString(UTF_8)).isEqualTo("report" + System.lineSeparator());
  }

  @Test
  void aPipeGetsNoStatusLine() {
    new Terminal(stream, stream).status("busy");

    assertThat(screen.size()).isZero();
  }
}
