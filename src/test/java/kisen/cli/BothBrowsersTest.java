package kisen.cli;

import static kisen.cli.Browser.square;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kisen.fixtures.FixtureStore;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Uses each page by touch in a narrow window. Only this class starts Firefox, so it starts once.
 */
class BothBrowsersTest {
  @TempDir Path folder;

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
