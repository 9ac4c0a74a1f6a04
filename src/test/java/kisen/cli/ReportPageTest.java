package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kisen.cli.Browser.HOSTILE;
import static kisen.cli.Browser.square;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_LEFT;
import static org.openqa.selenium.Keys.ARROW_RIGHT;
import static org.openqa.selenium.Keys.END;
import static org.openqa.selenium.Keys.HOME;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import kisen.Installed;
import kisen.Needs;
import kisen.Unix;
import kisen.tournament.Match;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads the page of {@code kisen report --html} in a browser. */
@Needs(Unix.PACKAGES)
class ReportPageTest {
  private static final String MOVES = "moves=7g7f 3c3d 8h2b+ 3a2b B*4e resign";
  private static final String SEARCH = "go=say:info depth 7 nodes 1000 score cp 120;usual";

  @TempDir static Path folder;
  private static Arena arena;

  /** A wins game 1, and game 2 by the other's foul. */
  @BeforeAll
  static void play() {
    arena =
        new Arena(folder)
            .engine("A", "nodes=1", MOVES, SEARCH)
            .engine("B", "nodes=1", MOVES, "go#5=say:bestmove </script><!--\"");
    List<String> arguments = arena.arguments("-pgnout games.pgn -rounds 1 -sprt elo0=0 elo1=5");
    arguments.replaceAll(word -> word.equals("name=B") ? "name=" + HOSTILE : word);
    assertThat(Kisen.run(folder, arguments).status()).isZero();
  }

  @Test
  void givesTheResultFirstAndKeepsNamesAsText() {
    Browser page = open(Arena.JOURNAL, "");

    page.awaitText("#game-title", "Game 2: Sente makes an illegal move");
    assertThat(page.text("#title")).isEqualTo("No verdict: the rounds ran out");
    assertThat(page.text("#stage")).isEqualTo("Out of rounds");
    assertThat(page.text("#detail")).endsWith("kisen resume JOURNAL -rounds N");
    assertThat(page.text("#detail")).startsWith("A measures ").contains(" Elo above " + HOSTILE);
    assertThat(page.text("#key-figures")).contains("+2 =0 −0");
    assertThat(page.text("#llr .caption")).startsWith("After 2 games: LLR 0.0");
    assertThat(page.texts("#results .columns > div"))
        .containsExactly("0 0", "0 ½", "0 1", "0 1½", "1 2");
    assertThat(page.text("#endings")).contains("Resignation 1 50.0 %", "Foul move 1 50.0 %");
    assertThat(page.text("#sente")).contains("Sente wins 1", "Gote wins 1");
    assertThat(page.text("#lengths")).contains("3.5 plies", "5 plies at most");
    assertThat(page.texts("#engine-table tbody tr"))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("A none 7 "),
            row -> assertThat(row).startsWith(HOSTILE + " foul move 1 – "));
    assertThat(page.text("#game-note")).startsWith(HOSTILE + ": sent \"</script><!--\"\"");
    assertThat(page.text("#game-note")).endsWith(": that is no move in USI");
    assertThat(page.text("#evidence")).contains("bestmove </script><!--\"", "7g7f 3c3d go nodes 1");
    assertThat(page.copied("#copy-summary")).contains("Ptnml(0-2): [0, 0, 0, 0, 1]", HOSTILE);
    assertThat(page.copied("#copy-command"))
        .startsWith("kisen -engine name=A ")
        .endsWith(" -openings file=book.sfen -rounds 1 -sprt elo0=0 elo1=5");
    assertThat(page.texts("img")).isEmpty();
    page.assertFitsAPhone();
    assertThat(page.errors()).isEmpty();
  }

  @Test
  void stepsThroughAGame() {
    Browser page = open(Arena.JOURNAL, "#game=1");
    page.awaitText("#game-title", "Game 1: Gote resigns");
    assertThat(page.text(square("7g"))).isEqualTo("歩");

    page.press(ARROW_RIGHT, ARROW_RIGHT, ARROW_RIGHT);
    assertThat(page.text(square("7g"))).isEmpty();
    assertThat(page.text(square("2b") + ".to")).isEqualTo("馬");
    assertThat(page.text(square("8h") + ".from")).isEmpty();
    assertThat(page.text("[data-side=sente] .hand")).isEqualTo("角");
    assertThat(page.text("#moves [aria-current]")).startsWith("3 ▲２二角成 +120 d7");

    page.press(END, ARROW_LEFT, "l");
    assertThat(page.text("#moves [aria-current]")).startsWith("4 Sx22");
    assertThat(page.text("[data-side=gote] .hand")).isEqualTo("B");
    assertThat(page.copied("#copy-sfen"))
        .isEqualTo("lnsgkg1nl/1r5s1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL b Bb 5");
    assertThat(page.copied("#copy-position"))
        .isEqualTo("position startpos moves 7g7f 3c3d 8h2b+ 3a2b");
    assertThat(page.copied("#copy-kif")).contains("先手：A\n", "   5 ４五角打 ", "評価値 120");

    page.mouse().moveToElement(page.find("#scores .u-over"), 10, 0).perform();
    page.awaitText("#scores .caption", "3. Bx22+ +120");

    page.press(HOME, "f");
    assertThat(page.find(square("5i")).getRect().y).isLessThan(page.find(square("5a")).getRect().y);

    page.click("#partner");
    page.awaitText("#game-title", "Game 2");
    assertThat(page.text("#moves [aria-current]")).startsWith("2 P-34 −120");
    assertThat(page.errors()).isEmpty();
  }

  @Test
  void filtersTheGames() {
    Browser page = open(Arena.JOURNAL, "");
    String numbers = "#game-list button > :first-child";
    page.awaitText("#match-count", "2 games");
    assertThat(page.texts(numbers)).containsExactly("2", "1");

    page.choose("#by-result", "Sente wins");
    assertThat(page.texts(numbers)).containsExactly("1");
    page.choose("#by-ending", "Foul move");
    assertThat(page.texts(numbers)).isEmpty();
    page.choose("#by-result", "Won by A");
    assertThat(page.texts(numbers)).containsExactly("2");
    page.choose("#by-fault", "Faults of A");
    assertThat(page.texts(numbers)).isEmpty();
  }

  @Test
  void ranksManyEngines(@TempDir Path other) {
    new Arena(other)
        .engine("A", "nodes=1", "go=say:bestmove resign")
        .engine("B", "nodes=1")
        .engine("C", "nodes=1")
        .playPair("");

    Browser page = open(other.resolve(Arena.JOURNAL).toString(), "");

    page.awaitText("#title", "B and C are level at the top");
    assertThat(page.texts("#ranking-table td:first-child")).containsExactly("1 B", "2 C", "3 A");
    List<String> ratings = page.texts("#ranking-table td:nth-child(2)");
    assertThat(page.texts("#elo .key"))
        .containsExactly("B " + ratings.get(0), "C " + ratings.get(1), "A " + ratings.get(2));
    assertThat(page.text("#cross-table tbody tr"))
        .isEqualTo("1 B – 50.0 % +0 =2 −0 100.0 % +2 =0 −0");
    page.assertFitsAPhone();
    assertThat(page.errors()).isEmpty();
  }

  @Test
  void aLinkShowsItsRowHoweverFarDownAndNamesKeepWhatDiffers() {
    var match = new Match();
    match.names = List.of("Fairy-Stockfish 11.1 LB 64", "Fairy-Stockfish 11.1 LB 64_2");
    var engines = Collections.nCopies(2, Journals.engine(Map.of()));
    String flags = "-engine cmd=a -engine cmd=b -each nodes=1";
    Journals.save(
        folder.resolve("long.jsonl"), flags, match, engines, "", match.games("wl".repeat(150)));

    Browser page = open("long.jsonl", "#game=250");
    page.awaitText("#game-title", "Game 250");
    assertThat(page.isInView("[data-game='250'][aria-current]")).isTrue();
    assertThat(page.text("[data-game='250'] .name:first-child .own")).endsWith("64_2");
    assertThat(page.isInView("[data-game='250'] .name:first-child .own")).isTrue();

    page.run("location.hash = 'game=301'");
    page.awaitText("#missing-game", "Game 301 is not in this page");
    assertThat(page.find("#viewer").isDisplayed()).isFalse();

    page.choose("#by-result", "Draws");
    page.run("location.hash = 'game=7'");
    page.awaitText("#game-list [aria-current]", "7 ");
    assertThat(page.text("#missing-game")).isEmpty();
    assertThat(page.errors()).isEmpty();
  }

  @Test
  void saysWhyKisenGaveARunUp(@TempDir Path other) {
    var failing =
        new Arena(other).engine("A", "nodes=1", "go=needs:net;usual").engine("B", "nodes=1");
    assertThat(failing.play("-rounds 3").status()).isEqualTo(1);

    Browser page = open(other.resolve(Arena.JOURNAL).toString(), "");

    page.awaitText("#given-up", "Engine \"A\" failed in 5 games in a row");
    assertThat(page.text("#given-up"))
        .contains("exited with status 1. Its last output: ", "readyok");
    assertThat(page.text("#stage")).isEqualTo("Given up");

    failing.write("net", "");
    failing.resume("");
    open(other.resolve(Arena.JOURNAL).toString(), "").awaitText("#stage", "Complete");
    assertThat(page.text("#given-up")).isEmpty();
  }

  @Test
  void tsshogiReadsACopiedKif() throws IOException, InterruptedException {
    String script =
        """
        const { importKIF } = await import(process.argv[1]);
        const record = importKIF((await import("node:fs")).readFileSync(0, "utf8"));
        record.goto(999);
        console.log(record.metadata.getStandardMetadata("whiteName"));
        console.log(record.getUSI({ resign: true }));
        """;
    Path library = Installed.npmPackage("tsshogi").resolve("dist/esm/index.mjs");
    String node = Installed.program("node").toString();
    Browser page = open(Arena.JOURNAL, "#game=1");
    page.awaitText("#game-title", "Game 1");
    arena.write("copied.kifu", page.copied("#copy-kif"));

    Process reader =
        new ProcessBuilder(node, "--input-type=module", "-e", script, library.toUri().toString())
            .redirectInput(folder.resolve("copied.kifu").toFile())
            .redirectErrorStream(true)
            .start();

    assertThat(reader.inputReader(UTF_8).lines())
        .containsExactly(HOSTILE, "position startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e resign");
    assertThat(reader.waitFor()).isZero();
  }

  @Test
  void tellsPooledRunsApart(@TempDir Path other) throws IOException {
    var pool = new Arena(other).engine("A", "tc=600").engine("B", "tc=600");
    assertThat(pool.play("-rounds 2").status()).isZero();
    Files.move(other.resolve(Arena.JOURNAL), other.resolve("first.jsonl"));
    pool.write("book.sfen", "startpos moves 7g7f 3c3d 2g2f 8c8d");
    pool.playPair("");

    Kisen report = Kisen.run(other, "report", "first.jsonl", Arena.JOURNAL, "--html", "page.html");
    assertThat(report.status()).as(report.err()).isZero();
    Browser page = Browser.at(other.resolve("page.html").toUri() + "#game=2.1");

    page.awaitText("#game-title", "Game 2.1:");
    assertThat(page.texts("#game-list button > :first-child"))
        .containsExactly("1", "2", "3", "4", "2.1", "2.2");
    page.click("#partner");
    page.awaitText("#game-title", "Game 2.2:");
  }

  @Test
  void makesSenseOfAJournalThatIsEmptyOrTorn() {
    String journal = arena.read(Arena.JOURNAL);
    arena.write("empty.jsonl", "");
    arena.write("header.jsonl", journal.substring(0, journal.indexOf('\n') + 1));
    arena.write("torn.jsonl", journal.substring(0, journal.indexOf("\"number\":2")));

    open("empty.jsonl", "").awaitText("#detail", "The journal is empty");
    Browser page = open("header.jsonl", "");
    page.awaitText("#title", "No games yet");
    assertThat(page.errors()).isEmpty();
    open("torn.jsonl", "").awaitText("#game-title", "Game 1");
    assertThat(page.text("#title")).isEqualTo("No result yet");
    assertThat(page.text("#stage")).isEqualTo("Unfinished");
    assertThat(page.find("#partner").isEnabled()).isFalse();
    assertThat(page.text("body")).doesNotContain("NaN", "null", "undefined");
    assertThat(page.errors()).isEmpty();
  }

  @Test
  void replacesNoFileButAnEarlierReport() {
    String journal = arena.read(Arena.JOURNAL);

    Kisen report = Kisen.run(folder, "report", Arena.JOURNAL, "--html", Arena.JOURNAL);

    assertThat(report.status()).isEqualTo(2);
    assertThat(report.err()).contains("is not a kisen report");
    assertThat(arena.read(Arena.JOURNAL)).isEqualTo(journal);
  }

  @Test
  void fillsAnEmptyFile() {
    arena.write("empty.html", "");

    Kisen.run(folder, "report", Arena.JOURNAL, "--html", "empty.html");

    assertThat(arena.read("empty.html")).contains("</html>");
  }

  private static Browser open(String journal, String link) {
    Kisen report = Kisen.run(folder, "report", journal, "--html", "page.html");
    assertThat(report.status()).as(report.err()).isZero();
    return Browser.at(folder.resolve("page.html").toUri() + link);
  }
}
