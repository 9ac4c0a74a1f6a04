package kisen.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kisen.cli.Kisen;
import kisen.shogi.Ending;
import kisen.shogi.ImpasseRule;
import kisen.shogi.Sfen;
import kisen.usi.ScriptedEngine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class EngineCheckTest {
  private static final String RESIGNS = "moves=resign resign";

  @TempDir Path folder;

  @Test
  void thePositionsAreWhatTheyClaim() {
    for (TestPositions.Named position : TestPositions.HARD) {
      assertThat(Sfen.parse(position.sfen()).hasLegalMove()).as(position.name()).isTrue();
      assertThat(ImpasseRule.pointsOutOfPlay(Sfen.parse(position.sfen()))).isZero();
    }
    assertThat(Sfen.parse(TestPositions.MATED).hasLegalMove()).isFalse();
    assertThat(ImpasseRule.POINTS_27.declare(Sfen.parse(TestPositions.DECLARATION)).ending())
        .isEqualTo(Ending.DECLARATION);
  }

  @Test
  void whatIsOptionalIsOnlyAdvice() {
    Kisen run =
        check(
            "check",
            "go=say:bestmove resign",
            "usi=say:option name Hash type spin default 0 min 1 max 9;say:option Style;usual");

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .contains(
            "PASS    go, nodes: bestmove resign",
            "ADVICE  option: Hash has the default \"0\", but takes a whole number from 1 to 9",
            "ADVICE  option: expected option name N type T, and this came: option Style",
            "ADVICE  in double check: not tested: expected a legal move in ",
            "ADVICE  declaration: expected bestmove win",
            "ADVICE  ponder, hit: do not use ponder=on",
            "Flags that suit it: -engine");
  }

  @Test
  void anIllegalMoveFails() {
    Kisen run = check("check", RESIGNS, "go#10=say:bestmove P*1b");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .containsPattern("FAIL    a pawn drop would mate: expected a legal move .* P\\*1b came");
  }

  @Test
  void noHandshakeFails() {
    Kisen run = check("--compliance", "usi=complain:no licence;exit:3");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("FAIL    usi: expected usiok", "status 3", "no licence");
  }

  private Kisen check(String command, String... rules) {
    var args = new ArrayList<>(List.of(command));
    args.addAll(ScriptedEngine.command(rules));
    return Kisen.run(folder, args);
  }
}
