package kisen.cli;

import static kisen.cli.WindowsProcess.kisen;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kisen.Await;
import kisen.Installed;
import kisen.os.Cpus;
import kisen.usi.EngineCommand;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Has kisen.exe start, pin and end copies of src/test/c/windows_engine.c. */
@EnabledOnOs(OS.WINDOWS)
class WindowsEnginesTest {
  private Arena arena;

  @BeforeEach
  void setUp(@TempDir Path folder) throws IOException {
    arena = new Arena(folder.resolve("将棋 & (1)")).distinctOpenings();
    Files.copy(Installed.forWindows("windows_engine.exe"), arena.folder.resolve("engine.exe"));
  }

  @AfterEach
  void noProcessIsLeft() {
    arena.awaitNoProcessLeft();
  }

  private ProcessBuilder match(String flags, String... settings) {
    var arguments = new ArrayList<>(arena.arguments("-engine name=A -engine name=B " + flags));
    arguments.addAll(List.of("-each", "nodes=1"));
    arguments.addAll(settings.length > 0 ? List.of(settings) : List.of("cmd=engine"));
    return kisen(arguments);
  }

  /** Starts a match, and waits until it is held up in its third game. */
  private WindowsProcess heldMatch(String flags) throws IOException {
    arena.write("hold", "");
    var kisen = new WindowsProcess(arena, match("-rounds 2 " + flags));
    arena.awaitFile("waiting");
    return kisen;
  }

  private void release() throws IOException {
    Files.delete(arena.folder.resolve("hold"));
  }

  private Kisen resume() throws Exception {
    return WindowsProcess.run(arena, kisen(List.of("resume", Arena.JOURNAL)));
  }

  @SideBySide
  @ParameterizedTest
  @ValueSource(strings = {"engine.exe", "start.bat", "run me.cmd", "run me"})
  void programsAndScriptsGetTheirArgumentsAsTheyAre(String program) throws Exception {
    arena.write("start.bat", "@\"%~dp0engine.exe\" %*\r\n");
    arena.write("run me.cmd", "@echo off\r\nengine.exe %*\r\n");
    var args =
        new ArrayList<>(List.of("a b", "評価 & echo x>made", "", "C:\\my nets\\", "x=\"y\"", "*"));
    // Unlike Windows', Wine's cmd reads a percent sign again in what %* stands for.
    if (program.endsWith(".exe")) {
      args.add("%OS% 50%");
    }

    Kisen run =
        WindowsProcess.run(
            arena, match("-rounds 1", "cmd=" + program, EngineCommand.argsSetting(args)));

    assertThat(Arena.endings(run)).as(run.err()).hasSize(2).allMatch(end -> end.contains("resign"));
    assertThat(arena.read("arguments").lines().distinct()).containsExactlyElementsOf(args);
  }

  @SideBySide
  @Test
  void aKillEndsEnginesAndTheirChildrenAndLeavesARunToResume() throws Exception {
    try (var kisen = heldMatch("-pgnout file=games.pgn")) {
      assertThat(arena.processes()).hasSize(4);
      assertThat(resume().err()).contains("in use by another kisen");
      kisen.kill();
    }
    arena.awaitNoProcessLeft();
    release();

    assertThat(resume().status()).isZero();
    assertThat(arena.numbersInPgn()).containsExactly(1, 2, 3, 4);
  }

  @SideBySide
  @Test
  void theChildOfACrashedEngineEndsWhileTheRunGoesOn() throws Exception {
    arena.write("crash", "");
    try (var kisen = heldMatch("-recover")) {
      assertThat(arena.read("pids")).hasLineCount(6);
      Await.until("the end of the orphan", () -> arena.processes().size() == 4);
      release();

      assertThat(kisen.awaitExit().err()).contains("0xC0000005 (an access violation)");
    }
  }

  @SideBySide
  @Test
  void ctrlCSavesAndReports() throws Exception {
    try (var kisen = heldMatch("")) {
      kisen.pressCtrlC();
      Kisen run = kisen.awaitExit();

      // On a busy machine Wine often reports 0, even if kisen passes 130 to TerminateProcess.
      boolean isWine = System.getenv("WINECONFIGDIR") != null;
      assertThat(run.status()).as(run.err()).isIn(isWine ? List.of(130, 0) : List.of(130));
      assertThat(run.out()).contains("Games: 2");
      assertThat(run.err()).contains("To go on: kisen resume run.jsonl");
      assertThat(arena.gameNumbers()).containsExactly(1, 2);
    }
  }

  @SideBySide
  @ParameterizedTest
  @CsvSource({"engine.exe", "start.bat"})
  void affinityPinsEnginesAndTheirChildren(String program) throws Exception {
    arena.write("start.bat", "@engine.exe\r\n");
    int cpu = Cpus.byCore().stream().flatMap(List::stream).max(Integer::compare).orElseThrow();

    Kisen run =
        WindowsProcess.run(arena, match("-rounds 1 -use-affinity " + cpu, "cmd=" + program));

    assertThat(run.err()).doesNotContain("Warning");
    // The first two engines only showed that they start.
    assertThat(arena.read("cpus").lines().skip(4))
        .hasSize(4)
        .containsOnly(Long.toUnsignedString(1L << cpu));
  }

  @SideBySide
  @Test
  void aResumePlaysTheSavedBuildAfterARebuild() throws Exception {
    heldMatch("").close();
    arena.awaitNoProcessLeft();
    release();
    arena.write("new.exe", "a build that cannot run");
    Path engine = arena.folder.resolve("engine.exe");
    Files.move(engine, engine.resolveSibling("old.exe"));
    Files.move(engine.resolveSibling("new.exe"), engine);

    Kisen resumed = resume();

    assertThat(resumed.err()).contains("engine.exe has changed, so the run goes on with its copy");
    assertThat(arena.gameNumbers()).containsExactly(1, 2, 3, 4);
    assertThat(arena.folder.toFile().list()).noneMatch(name -> name.matches(".*programs|.kisen.*"));
  }

  @SideBySide
  @Test
  void theJournalCannotBeDeletedAndAnOutputThatIsMovedComesBack() throws Exception {
    try (var kisen = heldMatch("-pgnout file=games.pgn")) {
      assertThat(arena.folder.resolve(Arena.JOURNAL).toFile().delete()).isFalse();
      Files.move(arena.folder.resolve("games.pgn"), arena.folder.resolve("moved.pgn"));
      release();

      assertThat(kisen.awaitExit().status()).isZero();
      assertThat(arena.gameNumbers()).containsExactly(1, 2, 3, 4);
      assertThat(arena.numbersInPgn()).containsExactly(1, 2, 3, 4);
    }
  }
}
