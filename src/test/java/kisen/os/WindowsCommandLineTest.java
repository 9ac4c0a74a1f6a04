package kisen.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsCommandLineTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '#',
      value = {
        "C:\\棋譜\\a.jsonl | C:\\棋譜\\a.jsonl",
        "C:\\runs\\ | C:\\runs\\",
        "C:\\my runs | \"C:\\my runs\"",
        "a&b,c;d | \"a&b,c;d\"",
        "-Dx.y | \"-Dx.y\"",
        "50% | \"50%\"",
        "## | --% \"\"",
        "C:\\my runs\\ | --% \"C:\\my runs\\\\\"",
        "$HOME | --% \"$HOME\"",
        "“a” | --% \"“a”\"",
        "a \\\"b\" | --% \"a \\\\\"\"b\"\"\"",
        "%OS% x | --% %\"OS\"%\" x\"",
      })
  void aWordIsQuotedForBothShells(String word, String quoted) {
    assertThat(WindowsCommandLine.forEitherShell(word)).isEqualTo(quoted);
  }

  @Test
  void theWordForPowerShellIsDroppedAgain() {
    assertThat(WindowsCommandLine.asMeant(List.of("resume", "--%", "$a")))
        .containsExactly("resume", "$a");
  }

  @Test
  void theSingleQuotesAroundASettingAreDroppedAndNoOthers() {
    List<String> typed = List.of("'for=nets\\*.nnue'", "'option.A={}'", "args='a b'", "'run'");

    assertThat(WindowsCommandLine.asMeant(typed))
        .containsExactly("for=nets\\*.nnue", "option.A={}", "args='a b'", "'run'");
  }

  @Test
  void aScriptsArgumentsReachCmdOnlyThroughAVariable() {
    ProcessBuilder builder = WindowsCommandLine.builder(List.of("C:\\a b\\e.BAT", "%OS%", "\"&x"));

    assertThat(builder.command()).endsWith("/s", "/c", "\"%KISEN_SCRIPT%\"");
    assertThat(builder.environment())
        .containsEntry("KISEN_SCRIPT", "\"C:\\a b\\e.BAT\" \"%OS%\" \"\"\"&x\"");
  }
}
