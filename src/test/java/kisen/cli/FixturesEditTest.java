package kisen.cli;

import static kisen.cli.Browser.HOSTILE;
import static kisen.cli.Browser.square;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_RIGHT;

import java.nio.file.Path;
import java.util.List;
import kisen.fixtures.Fixture;
import kisen.fixtures.FixtureStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses {@code kisen fixtures edit} in a browser. */
class FixturesEditTest {
  private static final String MATED = "4k4/4G4/4P4/9/9/9/9/9/4K4 w - 1";
  private static final String CASE =
      "{ \"note\" : 1, \"start\":{\"sfen\":\""
          + MATED
          + "\",\"description\":\"Mate\"},\"expected\":[ ]}";

  @TempDir Path folder;

  @Test
  void makesACaseByMouseThatTheCheckPasses() {
    try (var kisen = edit()) {
      Browser page = Browser.at(kisen.url());
      page.awaitText("#no-case", "no cases yet");
      page.click("#add");
      page.awaitText("#move-count", "30 legal moves");
      page.type("#description", HOSTILE);

      page.click("#clear");
      page.click("#palette [data-piece=P]");
      page.click(square("7g"));
      page.click(square("7c"));
      page.awaitText("#problem", "Impossible: sente has two pawns on file 7.");
      page.click("#save");
      page.awaitText("#failure", "Nothing was saved, as case 1 is impossible");
      assertThat(folder.resolve("cases.json")).doesNotExist();

      page.click(square("7g"));
      page.click("[data-side=gote]");
      page.click("#palette [data-piece=P]");
      page.click(square("5i"));
      page.click(square("9i"));
      page.mouse().contextClick(page.find(square("7c"))).perform();
      // The king has three moves from its corner, and the tokin six.
      page.awaitText("#move-count", "9 legal moves");
      page.press(ARROW_RIGHT);
      assertThat(page.text(square("6b") + ".to")).isEqualTo("と");
      page.assertFitsAPhone();

      page.click("#save");
      page.awaitText("#save-state", "Saved");
      assertThat(page.text("#cases")).isEqualTo("1 " + HOSTILE);
    }

    assertThat(cases()).containsExactly("4k4/9/2+P6/9/9/9/9/9/K8 b p 1: " + HOSTILE);
    assertThat(Kisen.run(folder, "fixtures", "check", "cases.json").status()).isZero();
  }

  @Test
  void duplicatesReordersAndDeletesButLeavesOtherCasesAsTheyAre() {
    var files = new Arena(folder);
    String doomed = CASE.replace("Mate", "Doomed");
    files.write("cases.json", "{\"testCases\": [" + CASE + ",\t" + doomed + "], \"by\": 2}");
    try (var kisen = edit()) {
      Browser page = Browser.at(kisen.url());
      page.awaitText("#move-count", "0 legal moves, in check");

      page.click("#duplicate");
      page.type("#sfen", "position sfen 4k4/9/9/9/9/9/9/9/4K4 b G");
      page.awaitText("#move-count", "84 legal moves");
      page.type("#description", "Gold");
      page.click("#earlier");
      page.click("#delete");
      page.click("#undo");
      page.click("#cases li:last-child button");
      page.click("#delete");
      page.click("#save");
      page.awaitText("#save-state", "Saved");
      assertThat(page.errors()).isEmpty();
    }

    assertThat(cases()).containsExactly("4k4/9/9/9/9/9/9/9/4K4 b G 1: Gold", MATED + ": Mate");
    assertThat(files.read("cases.json")).endsWith(",\t" + CASE + "], \"by\": 2}");
    assertThat(Kisen.run(folder, "fixtures", "check", "cases.json").status()).isZero();
  }

  @Test
  void showsMovesThatDifferAndReplacesThemOnlyWhenAsked() {
    new Arena(folder).write("cases.json", "{\"testCases\": [" + CASE.replace("4P4", "9") + "]}");
    try (var kisen = edit()) {
      Browser page = Browser.at(kisen.url());
      page.awaitText("#differences", "Extra: 5a5b");

      page.click("#regenerate");
      page.click("#save");
      page.awaitText("#save-state", "Saved");
    }

    assertThat(Kisen.run(folder, "fixtures", "check", "cases.json").status()).isZero();
  }

  @Test
  void refusesAMalformedFileAtOnce() {
    new Arena(folder).write("cases.json", "{\"testCases\": [");

    Kisen edit = Kisen.run(folder, "fixtures", "edit", "cases.json");

    assertThat(edit.status()).isEqualTo(2);
    assertThat(edit.err()).contains("cases.json", "not valid JSON");
  }

  private ServingKisen edit() {
    return new ServingKisen(folder, List.of("fixtures", "edit", "cases.json"));
  }

  private List<String> cases() {
    return FixtureStore.read(folder.resolve("cases.json")).cases().stream()
        .map(Fixture::toString)
        .toList();
  }
}
