package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import kisen.shogi.Handicap;
import kisen.usi.ScriptedEngine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HandicapFlagTest {
  @TempDir Path folder;

  private Kisen play(String flags) {
    var args = new ArrayList<String>();
    args.addAll(ScriptedEngine.flags("A", "log=A.log", "moves=3c3d"));
    args.addAll(ScriptedEngine.flags("B", "log=B.log", "moves=3c3d"));
    args.addAll(Arena.words("-each nodes=1 -journal run.jsonl " + flags));
    return Kisen.run(folder, args);
  }

  @SideBySide
  @Test
  void theSecondEngineGivesTheOddsAlsoAfterAResume() {
    var arena = new Arena(folder);

    Kisen run = play("-handicap 二枚落ち -noswap -rounds 2");
    Kisen resumed = arena.resume("-rounds 3");

    assertThat(run.err() + resumed.err()).doesNotContain("starts over");
    assertThat(resumed.out()).contains("two-pieces handicap");
    assertThat(arena.received("B", "position"))
        .hasSize(6)
        .containsOnly("position sfen lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1");
  }

  @ParameterizedTest
  @EnumSource
  void eachHasTwoNames(Handicap handicap) {
    assertThat(Handicap.named(handicap.japaneseName())).contains(handicap);
    assertThat(Handicap.named(handicap.englishName())).contains(handicap);
  }

  @ParameterizedTest
  @CsvSource({
    "２枚落ち, TWO_PIECES",
    "二枚落, TWO_PIECES",
    "two-piece, TWO_PIECES",
    "10 Pieces, TEN_PIECES",
    "飛落ち, ROOK",
    "rook-lance, ROOK_AND_LANCE"
  })
  void otherSpellingsAreRead(String name, Handicap handicap) {
    assertThat(Handicap.named(name)).contains(handicap);
  }

  @ParameterizedTest
  @CsvSource({
    "三枚落ち, two-pieces (二枚落ち)",
    "rook -openings file=x, takes the place of -openings",
    "rook -genfens count=2, takes the place of -handicap",
    "rook -dataout t.bin, -handicap rook: trainers misread"
  })
  void mistakesAreRefused(String flags, String message) {
    Kisen run = play("-handicap " + flags);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(folder).isEmptyDirectory();
  }
}
