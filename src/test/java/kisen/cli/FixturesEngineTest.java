package kisen.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import kisen.Installed;
import kisen.usi.ScriptedEngine;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FixturesEngineTest {
  private static final String RIGHT = "say:9i8h: 1;say:9i8i: 1;say:9i9h: 1;say:Nodes searched: 3";

  @TempDir Path folder;

  @BeforeEach
  void writeTwoCases() {
    for (String name : List.of("One", "Two")) {
      String sfen = "8k/9/9/9/9/9/9/9/K8 b - 1";
      Kisen.run(folder, "fixtures", "add", "cases.json", sfen, "--description", name);
    }
  }

  @Test
  void findsThePawnDropMatesOfFairyStockfish() {
    String engine = Installed.program("fairy-stockfish").toString();

    Kisen run = Kisen.run(folder, "fixtures", "check", "--engine", engine);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains("pawn-drop-mate.json, case 1: Sente to move. P*1b would mate")
        .doesNotContain("Missing:");
    assertThat(run.out().lines().filter(line -> line.contains("Extra:")))
        .contains("  Extra: P*1b")
        .allMatch(line -> line.matches("  Extra: P\\*.."));
  }

  @Test
  void readsGoPerftAmongOtherOutput() {
    assertThat(check("go=say:info string hello;say:Time: 12;" + RIGHT + ", time 1ms."))
        .isEqualTo(new Kisen(0, "Checked 2 cases in 1 file: 2 passed, 0 failed\n", ""));
  }

  @Test
  void readsSplitPerftAndNeverStartsASearch() {
    Kisen run =
        check("go=exit", "splitperft=say:9i8h\t1;say:9i8i\t1;say:9i9h\t1;say:total: 3;say:9 nps");

    assertThat(run.status()).isZero();
  }

  @Test
  void anEngineMayDieOfAnUnknownCommand() {
    assertThat(check("splitperft=exit", "go=" + RIGHT).status()).isZero();
  }

  @Test
  void reportsMissingExtraAndRepeatedMovesAndAWrongTotal() {
    Kisen run = check("go=" + RIGHT, "go#3=say:9i8h: 1;say:9i8h: 1;say:P@e5: 1;say:total: 4");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains("case 2: Two")
        .endsWith(
            """
              Missing: 9i8i 9i9h
              Extra: 9i8h P@e5
              The engine lists 3 moves, but its total is 4

            Checked 2 cases in 1 file: 1 passed, 1 failed
            """);
  }

  @Test
  void aCrashFailsOnlyItsCase() {
    Kisen run = check("go=" + RIGHT, "go#2=complain:bad position;exit:3");

    assertThat(run.out())
        .contains("case 1: One", "The engine exited with status 3", "bad position")
        .endsWith("1 passed, 1 failed\n");
  }

  @Test
  void anEngineWithoutPerftIsRefusedOnce() {
    assertThat(check()).extracting(Kisen::status, Kisen::out).containsExactly(1, "");
    assertThat(check("go=exit").err()).contains("needs go perft or splitperft").hasLineCount(1);
  }

  private Kisen check(String... rules) {
    List<String> command = ScriptedEngine.command(rules);
    String args = command.stream().skip(1).collect(joining("\" \"", "args=\"", "\""));
    return Kisen.run(
        folder, "fixtures", "check", "cases.json", "--engine", command.get(0), "--set", args);
  }
}
