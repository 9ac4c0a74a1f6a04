package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Training data takes positions that lack pieces only when it is asked to. */
class HandicapDataTest {
  private static final String NO_LANCE =
      "lnsgkgsn1/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1";
  private static final String[] ENGINE = {"moves=3c3d 7g7f", "go=say:info score cp 1;usual"};

  private Arena arena;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    arena = new Arena(folder).engine("A", "nodes=1", ENGINE).engine("B", "nodes=1", ENGINE);
  }

  @ParameterizedTest
  @CsvSource({"'', startpos|# odds|" + NO_LANCE + ", 3", "format=kif, 手合割：香落ち|1 ３四歩(33), 2"})
  void aBookWithAHandicapStartsNoGame(String format, String book, int line) {
    arena.write("book.sfen", book.replace('|', '\n'));

    Kisen run = arena.play("-dataout t.bin -rounds 1 -openings " + format);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .contains("book.sfen, line " + line + ": trainers misread", "-dataout handicap=true");
    assertThat(arena.folder.toFile().list()).containsExactly("book.sfen");
  }

  @SideBySide
  @Test
  void aRunThatAsksForThemGetsThemAndSoDoesItsExport() {
    arena.write("book.sfen", NO_LANCE);

    Kisen run = arena.playPair("-games 1 -dataout t.bin handicap=true");

    assertThat(arena.folder.resolve("t.bin")).hasSize(2 * 40);
    assertThat(run.out()).containsPattern("Positions: 2, [\\d.]+/s, dropped none");
    assertThat(export("run.jsonl").status()).isZero();
  }

  @SideBySide
  @Test
  void anExportHasToAskToo() {
    arena.write("book.sfen", NO_LANCE);
    arena.playPair("-games 1");
    String journal = arena.read(Arena.JOURNAL);
    assertThat(journal).contains(",\"handicapData\":false");
    // An older journal lacks the key.
    arena.write(Arena.JOURNAL, journal.replace(",\"handicapData\":false", ""));
    arena.write("g.pgn", "[FEN \"" + NO_LANCE + "\"] 3c3d {+0.01/1} 1-0");

    assertThat(export("run.jsonl").err()).contains("run.jsonl, game 1: ", "needs --handicap");
    assertThat(export("g.pgn").err()).contains("g.pgn, line ", "needs --handicap");
    assertThat(arena.folder.resolve("out.hcpe")).doesNotExist();
    assertThat(export("run.jsonl --handicap").status()).isZero();
    assertThat(arena.folder.resolve("out.hcpe")).hasSize(2 * 38);
  }

  private Kisen export(String args) {
    return Kisen.run(arena.folder, Arena.words("export --format hcpe --out out.hcpe " + args));
  }
}
