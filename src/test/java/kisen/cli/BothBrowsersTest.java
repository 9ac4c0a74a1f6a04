package kisen.cli;

import static kisen.cli.Browser.square;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kisen.Needs;
import kisen.Unix;
import kisen.fixtures.FixtureStore;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;

/**
 * Uses each page by touch in a narrow window. Only this class starts Firefox, so it starts once.
 */
@Needs(Unix.PACKAGES)
class BothBrowsersTest {
  @TempDir static Path run;
  @TempDir Path folder;

  /** B throws game 1 away, and A moves its rook through a pawn in game 2. */
  @BeforeAll
  static void play() {
    String moves = "moves=7g7f 3c3d 2g2f 8c8d 2f2e resign";
    new Arena(run)
        .engine("A", "nodes=1", moves, "go#4=say:bestmove 8b8d")
        .engine(
            "B",
            "nodes=1",
            moves,
            "go#1=say:info score cp 400;usual",
            "go#2=say:info score mate -8;usual")
        .playPair("");
    assertThat(Kisen.run(run, "report", Arena.JOURNAL, "--html", "page.html").status()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void theViewerExplainsAFoulAndFindsASwing(BrowserKind kind) {
    Browser page = Browser.at(kind, run.resolve("page.html").toUri().toString()).onAPhone();
    page.awaitText("#game-note", "the rook on 8b cannot reach 8d");
    assertThat(page.texts(square("8b") + ".foul, " + square("8d") + ".foul"))
        .containsExactly("飛", "");
    page.tap("#back");
    page.awaitText("#moves [aria-current]", "Start");
    assertThat(page.texts(".foul")).isEmpty();
    page.assertFitsAPhone();

    page.choose("#by-swing", "Swing ≥ 5000");
    page.awaitText("#game-title", "Game 1");
    assertThat(page.text("#game-list")).endsWith("+400 to −M8 at ply 4");
    assertThat(page.text("#moves [aria-current]")).startsWith("4 △８四歩 +M8");
    page.find("#by-swing").sendKeys(Keys.ARROW_LEFT);
    assertThat(page.value("#by-swing")).isEqualTo("Swing ≥ 5000");
    assertThat(page.copied("#copy-position")).isEqualTo("position startpos moves 7g7f 3c3d 2g2f");
    page.tap("#to-swing");
    page.awaitText("#moves [aria-current]", "4 ");
    assertThat(page.errors()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void theEditorKeepsResultsAndErrorsInViewAndOutlastsAFailedWrite(BrowserKind kind)
      throws IOException {
    try (var kisen = new ServingKisen(folder, Arena.words("fixtures edit new/cases.json"))) {
      Browser page = Browser.at(kind, kisen.url()).onAPhone();
      page.awaitText("#no-case", "no cases yet");
      page.tap("#add");
      page.awaitText("#move-count", "30 legal moves");

      page.tap("#palette [data-piece=P]");
      page.tap(square("7e"));
      page.awaitText("#problem", "Impossible");
      assertThat(page.isInView("#problem")).isTrue();
      page.run("scrollTo(0, 0)");
      assertThat(page.isInView("#problem")).isTrue();

      page.tap(square("7g"));
      page.awaitText("#move-count", "legal moves");
      page.run("scrollTo(0, 9999)");
      page.tap("#moves li:nth-child(2) button");
      page.awaitText(square("1f") + ".to", "歩");
      assertThat(page.isInView(square("1a"))).isTrue();
      assertThat(page.isInView("#moves [aria-current]")).isTrue();

      Path inTheWay = Files.createFile(folder.resolve("new"));
      page.tap("#save");
      page.awaitText("#failure", "Cannot write");
      assertThat(page.isInView("#failure")).isTrue();
      assertThat(page.text("#save-state")).isEqualTo("Unsaved");
      page.assertFitsAPhone();

      Files.delete(inTheWay);
      page.tap("#save");
      page.awaitText("#save-state", "Saved");
    }

    assertThat(FixtureStore.read(folder.resolve("new/cases.json")).cases().get(0).sfen())
        .isEqualTo("lnsgkgsnl/1r5b1/ppppppppp/9/2P6/9/PP1PPPPPP/1B5R1/LNSGKGSNL b - 1");
  }
}
