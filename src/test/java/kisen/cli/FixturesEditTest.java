package kisen.cli;

import static kisen.cli.Browser.HOSTILE;
import static kisen.cli.Browser.square;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_DOWN;
import static org.openqa.selenium.Keys.ARROW_LEFT;
import static org.openqa.selenium.Keys.ARROW_RIGHT;
import static org.openqa.selenium.Keys.ARROW_UP;
import static org.openqa.selenium.Keys.DELETE;
import static org.openqa.selenium.Keys.END;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.SHIFT;
import static org.openqa.selenium.Keys.TAB;

import java.net.URI;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import kisen.Needs;
import kisen.Unix;
import kisen.fixtures.Fixture;
import kisen.fixtures.FixtureStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.support.Color;

/** Uses {@code kisen fixtures edit} in a browser. */
@Needs(Unix.PACKAGES)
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
  void countsTheCasesToCheckAndReplacesTheirMovesOnlyWhenAsked() {
    String twice = "[{\"move\":\"1a1b\",\"sfen\":\"\"},{\"move\":\"1a1b\"}]";
    write(
        CASE,
        CASE.replace("4P4", "9").replace("[ ]", "[{\"move\":\"1a1b\",\"sfen\":\"\"}]"),
        CASE.replace("[ ]", twice));
    try (var kisen = edit()) {
      Browser page = Browser.at(kisen.url());
      page.awaitText("#next-flawed", "2 to check");
      assertThat(page.texts("#cases .tag")).containsExactly("differs", "malformed");

      page.click("#next-flawed");
      assertThat(page.text("#differences"))
          .endsWith("Only in the file: 1a1b Only kisen finds: 5a5b");
      page.find("#sfen").sendKeys(" ");
      page.awaitText("#cases [aria-current]", "differs");
      assertThat(page.find("#save").isEnabled()).isFalse();
      page.click("#regenerate");
      page.click("#next-flawed");
      assertThat(page.text("#differences")).endsWith("1a1b is listed twice");
      page.click("#regenerate");
      save(page);
      assertThat(page.find("#next-flawed").isDisplayed()).isFalse();
    }

    assertThat(Kisen.run(folder, "fixtures", "check", "cases.json").status()).isZero();
  }

  @Test
  void aConflictKeepsTheEditsOfBothSides() {
    write(
        named("Both", 1),
        named("Mine", 2),
        named("Theirs", 3),
        named("I cut", 4),
        named("They cut", 5));
    try (var kisen = edit()) {
      Browser page = Browser.at(kisen.url());
      page.awaitText("#case-count", "5 cases");
      page.click("#clear");
      page.click("#cases li:nth-child(2) button");
      page.type("#description", "Mine, renamed");
      page.click("#cases li:nth-child(4) button");
      page.click("#delete");
      write(
          named("Theirs, moved", 3),
          named("Both", 1).replace("[ ]", "[{\"move\":\"1a1b\",\"sfen\":\"\"}]"),
          named("Mine", 2).replace(": 1,", ": 22,"),
          named("I cut", 4),
          named("New", 6));
      String theirs = read();

      page.click("#save");
      page.awaitText("#failure", "You both changed 1 case");
      assertThat(read()).isEqualTo(theirs);
      assertThat(page.texts("#cases li"))
          .containsExactly(
              "1 Theirs, moved",
              "2 Both theirs",
              "3 Both yours",
              "4 Mine, renamed edited",
              "5 New");
      save(page);
    }

    assertThat(read())
        .contains("1a1b", "4k4/9/9/9/9/9/9/9/4K4 b - 1")
        .contains(named("Mine, renamed", 2).replace(": 1,", ": 22,"))
        .doesNotContain("cut");
  }

  @Test
  void undoesAndRedoesOneStepEachEvenPastASave() {
    String good = "4k4/9/9/9/9/9/9/9/4K4 b G 1";
    write(CASE, named("Other", 2));
    String original = read();
    try (var kisen = edit()) {
      Browser page = Browser.at(kisen.url());
      page.awaitText("#move-count", "0 legal moves");
      page.paste("#sfen", good);
      page.paste("#sfen", "nonsense");
      page.press("xyz");

      page.control("z");
      assertThat(page.value("#sfen")).isEqualTo("nonsense");
      page.control("z");
      assertThat(page.value("#sfen")).isEqualTo(good);
      page.control("z");
      page.control("y");
      assertThat(page.value("#sfen")).isEqualTo(good);

      page.click("#cases li:last-child button");
      page.click("#delete");
      save(page);
      assertThat(cases()).containsExactly(good + ": Mate");
      page.click("#undo");
      page.click("#undo");
      save(page);
    }

    assertThat(read()).isEqualToIgnoringNewLines(original).contains(CASE);
  }

  @Test
  void followsARestartOnTheSamePort() {
    write(CASE, CASE.replace("4P4", "4K4"));
    new Arena(folder).write("other.json", "{\"testCases\": [" + named("Other", 2) + "]}");
    Browser page;
    String port;
    try (var kisen = edit()) {
      port = Integer.toString(URI.create(kisen.url()).getPort());
      page = Browser.at(kisen.url());
      page.awaitText("#move-count", "0 legal moves");
      page.type("#description", "Unsaved");
      page.click("#cases li:last-child button");
      page.awaitText("#problem", "two kings");
    }

    page.click("#cases li:first-child button");
    page.awaitText("#failure", "kisen no longer answers");
    assertThat(page.texts("#problem, #move-count")).containsOnly("");

    try (var kisen = edit("cases.json --port " + port)) {
      page.go(kisen.url());
      page.awaitText("#move-count", "0 legal moves");
      save(page);
      assertThat(read()).contains("Unsaved");
    }
    try (var kisen = edit("other.json --port " + port)) {
      page.go(kisen.url());
      page.awaitText("#file-name", "other.json");
      assertThat(page.text("#cases")).isEqualTo("1 Other");
    }
  }

  @Test
  void worksByKeyboardAlone() {
    write(
        Collections.nCopies(20, CASE.replace("Mate", "line one\\nline two"))
            .toArray(String[]::new));
    try (var kisen = edit()) {
      Browser page = Browser.at(kisen.url());
      page.awaitText("#move-count", "0 legal moves");
      assertThat(page.text("#cases li")).isEqualTo("1 line one line two");

      // The list, its four buttons that can be pressed, and the description.
      page.press(TAB, TAB, TAB, TAB, TAB, TAB, ARROW_DOWN, END, "!");
      // The board opens at 5e, and gote's hand is above it.
      page.press(TAB, TAB, ARROW_LEFT, "r+", ARROW_RIGHT, ARROW_UP, ARROW_UP, DELETE);
      page.press(ARROW_UP, ENTER, ARROW_RIGHT, ENTER, ARROW_UP, ARROW_UP, "pp", DELETE);
      // The palette opens at gote's king, and the rook is beside it.
      page.press(TAB, ARROW_RIGHT, ENTER);
      page.mouse().keyDown(SHIFT).sendKeys(TAB).keyUp(SHIFT).sendKeys(ENTER).perform();
      page.awaitText("#move-count", "legal moves");
      String stops =
          "[...document.querySelectorAll('*')].filter(e => e.tabIndex >= 0 && e.offsetParent)";
      assertThat((Long) page.run("return " + stops + ".length")).isLessThan(22);
      page.run("dispatchEvent(new KeyboardEvent('keydown', {key: 'S', ctrlKey: true}))");
      page.awaitText("#save-state", "Saved");
    }

    assertThat(cases().get(0)).isEqualTo("4k4/5G3/9/9/3+r5/9/9/9/4K4 w rp 1: line one\nline two!");
  }

  @ParameterizedTest
  @ValueSource(strings = {"dark", "light"})
  void coordinatesHaveTheContrastThatWcagAsksFor(String scheme) {
    write(CASE);
    try (var kisen = edit()) {
      Browser page = Browser.at(kisen.url());
      page.preferScheme(scheme);
      page.awaitText("#move-count", "0 legal moves");
      double wood = luminance(page.find(".table").getCssValue("background-color"));
      double ink = luminance(page.find(".files").getCssValue("color"));
      page.preferScheme("light");

      assertThat((wood + 0.05) / (ink + 0.05)).isGreaterThan(4.5);
    }
  }

  private static double luminance(String css) {
    java.awt.Color colour = Color.fromString(css).getColor();
    DoubleUnaryOperator linear = part -> Math.pow((part / 255 + 0.055) / 1.055, 2.4);
    return 0.2126 * linear.applyAsDouble(colour.getRed())
        + 0.7152 * linear.applyAsDouble(colour.getGreen())
        + 0.0722 * linear.applyAsDouble(colour.getBlue());
  }

  @Test
  void refusesAPathThatCannotBeWrittenAtOnce() {
    write(CASE);

    Kisen edit = Kisen.run(folder, "fixtures", "edit", "cases.json/new/cases.json");

    assertThat(edit.status()).isEqualTo(2);
    assertThat(edit.err()).contains("cases.json is no folder");
  }

  @Test
  void refusesAMalformedFileAtOnce() {
    new Arena(folder).write("cases.json", "{\"testCases\": [");

    Kisen edit = Kisen.run(folder, "fixtures", "edit", "cases.json");

    assertThat(edit.status()).isEqualTo(2);
    assertThat(edit.err()).contains("cases.json", "not valid JSON");
  }

  private ServingKisen edit() {
    return edit("cases.json");
  }

  private ServingKisen edit(String arguments) {
    return new ServingKisen(folder, Arena.words("fixtures edit " + arguments));
  }

  private static void save(Browser page) {
    page.click("#save");
    page.awaitText("#save-state", "Saved");
  }

  /** Returns a sound case, which its move number tells from others. */
  private static String named(String description, int moveNumber) {
    return CASE.replace("Mate", description).replace("w - 1", "w - " + moveNumber);
  }

  private void write(String... cases) {
    new Arena(folder).write("cases.json", "{\"testCases\": [" + String.join(",", cases) + "]}");
  }

  private String read() {
    return new Arena(folder).read("cases.json");
  }

  private List<String> cases() {
    return FixtureStore.read(folder.resolve("cases.json")).cases().stream()
        .map(Fixture::toString)
        .toList();
  }
}
