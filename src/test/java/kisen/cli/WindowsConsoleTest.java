package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import kisen.Installed;
import kisen.os.Programs;
import kisen.text.ShellWords;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user of Windows reads from kisen.exe, and types to it. */
@EnabledOnOs(OS.WINDOWS)
class WindowsConsoleTest {
  private Arena arena;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    arena = new Arena(folder);
  }

  /** 表 ends in the byte of a backslash in code page 932, and ☗ is in neither page. */
  @SideBySide
  @ParameterizedTest
  @ValueSource(strings = {"932", "437"})
  void aConsoleShowsJapaneseInAnyCodePage(String codePage) throws Exception {
    String command = '"' + Installed.kisen().toString() + "\" ☗表";

    Kisen screen = WindowsProcess.run(arena, WindowsProcess.console(codePage, command));

    assertThat(screen.out()).startsWith("Error: Unexpected argument ☗表.");
  }

  @SideBySide
  @Test
  void aPipeGetsUtf8() throws Exception {
    Process kisen = WindowsProcess.kisen(List.of("☗表")).redirectErrorStream(true).start();

    assertThat(kisen.getInputStream()).asString(UTF_8).startsWith("Error: Unexpected argument ☗表.");
  }

  @SideBySide
  @ParameterizedTest
  @ValueSource(
      strings = {"将棋 & (a|b) ^ >c", "$HOME `n", "say \"a & b\" \\\"c", "%OS% 5%", "C:\\my runs\\"})
  void aPrintedWordPastesIntoCmd(String word) throws Exception {
    String line = ShellWords.join(List.of(Installed.kisen().toString(), word));

    Kisen run = WindowsProcess.run(arena, Programs.shell(line));

    assertThat(run.err()).startsWith("Error: Unexpected argument " + word + ". ");
  }
}
