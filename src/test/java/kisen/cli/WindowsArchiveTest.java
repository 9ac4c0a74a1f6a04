package kisen.cli;

import static kisen.cli.WindowsProcess.kisen;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kisen.Installed;
import kisen.os.Programs;
import kisen.run.Version;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs kisen.exe, which lies in a folder with a space and Japanese in its name. */
@EnabledOnOs(OS.WINDOWS)
class WindowsArchiveTest {
  private static final String VERSION = "kisen " + Version.number() + "\n";
  private static final String JAVA_HOME = System.getProperty("java.home");

  private Arena arena;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    arena = new Arena(folder.resolve("対局 1"));
  }

  /** Runs a program that can find no Java but through the given variable. */
  private Kisen run(ProcessBuilder builder, String variable, String value) throws Exception {
    builder.environment().keySet().removeIf(name -> name.matches("(?i)path|java_home"));
    builder.environment().put(variable, value);
    return WindowsProcess.run(arena, builder);
  }

  /** Takes the one file away from its runtime, as an OpenBench worker does. */
  private ProcessBuilder movedExe() throws Exception {
    Path moved = Files.copy(Installed.kisen(), arena.folder.resolve("fastchess-ob.exe"));
    return Programs.builder(List.of(moved.toString(), "--version"));
  }

  @SideBySide
  @Test
  void theDemoNeedsNoJava() throws Exception {
    Kisen demo = run(kisen(List.of("demo")), "JAVA_HOME", "C:\\nowhere");

    assertThat(demo.status()).as(demo.err()).isZero();
    assertThat(demo.out()).contains("H1 was accepted");
  }

  @SideBySide
  @Test
  void theRuntimeHasWhatRecordsAndReportsNeed() throws Exception {
    var match = new ArrayList<>(arena.arguments("-engine name=先手 -engine name=B -kifout dir=棋譜"));
    match.addAll(Arena.words("-rounds 1 -each nodes=1 args=engine"));
    match.add("cmd=" + Installed.kisen());
    Kisen run = WindowsProcess.run(arena, kisen(match));
    Kisen report = WindowsProcess.run(arena, kisen(Arena.words("report run.jsonl --html 結果.html")));

    assertThat(List.of(run, report)).allMatch(each -> each.status() == 0);
    assertThat(run.out()).contains("先手 vs B");
    assertThat(arena.folder.resolve("棋譜").toFile().list()).hasSize(2);
    assertThat(arena.read("結果.html")).startsWith("<!doctype html>");
  }

  /** Wine has these of its own, so their absence would show only on a fresh Windows. */
  @Test
  void theRuntimeBringsMicrosoftsLibraries() {
    assertThat(Installed.kisen().resolveSibling("runtime/bin").toFile().list())
        .contains("vcruntime140.dll", "vcruntime140_1.dll", "msvcp140.dll");
  }

  @SideBySide
  @ParameterizedTest
  @CsvSource({"JAVA_HOME, ''", "PATH, \\bin"})
  void aloneItUsesTheInstalledJava(String variable, String below) throws Exception {
    assertThat(run(movedExe(), variable, JAVA_HOME + below)).isEqualTo(new Kisen(0, VERSION, ""));
  }

  @SideBySide
  @ParameterizedTest
  @CsvSource({"'', found none", "1.8.0_292, is older", "11.0.2, is older", "21, does not load"})
  void itSaysWhatIsWrongWithTheJava(String version, String cause) throws Exception {
    arena.write("java/release", "JAVA_VERSION=\"" + version + "\"\n");

    Kisen run = run(movedExe(), "JAVA_HOME", arena.folder.resolve("java").toString());

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).hasLineCount(1).contains("Java 17 or later", cause);
  }

  @SideBySide
  @ParameterizedTest
  @CsvSource({"moves, 1", "perft, 4"})
  void theUsersFlagsWinAndCommandsThatComputeGetTheCompiler(String command, int level)
      throws Exception {
    String flags = "-XX:+UseG1GC -XX:+PrintFlagsFinal";

    Kisen run = run(kisen(List.of(command, "--help")), "KISEN_JAVA_OPTS", flags);

    assertThat(run.err())
        .containsPattern("UseG1GC += true")
        .containsPattern("TieredStopAtLevel += " + level);
  }

  @SideBySide
  @Test
  void theArchiveWithNoRuntimeStartsByItsScript() throws Exception {
    String script = Installed.forWindows("with (own) java/kisen.cmd").toString();

    assertThat(run(Programs.builder(List.of(script, "--version")), "JAVA_HOME", JAVA_HOME))
        .isEqualTo(new Kisen(0, VERSION, ""));
  }
}
