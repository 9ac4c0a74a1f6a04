package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import kisen.Needs;
import kisen.Unix;
import kisen.usi.CoinEngine;
import kisen.usi.ScriptedEngine;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuneCommandTest {
  @TempDir Path folder;
  private Arena arena;

  @BeforeEach
  void writeFiles() {
    arena = new Arena(folder);
    arena.write("book.sfen", CoinEngine.book());
    arena.write("aim.txt", "Aim, int, 20, 0, 100, 5, 0.002\n");
  }

  private Kisen tune(String flags) {
    var words = new ArrayList<>(List.of("tune"));
    words.addAll(ScriptedEngine.flags("coin", ScriptedEngine.command(CoinEngine.class)));
    words.add("nodes=1");
    words.addAll(arena.arguments("-srand 1 " + flags));
    return Kisen.run(folder, words);
  }

  @SideBySide
  @Test
  void aTuneFindsTheOptimumAndGivesACommandThatConfirmsIt() {
    Kisen run = tune("--params aim.txt -rounds 600 -concurrency 1 -each option.Aim=5");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.err()).contains("Only --method spsa uses c_end and r_end");
    int aim = arena.report().at("/parameters/Aim").asInt();
    assertThat(aim).isBetween(55, 85);
    assertThat(run.out())
        .contains("Pair 100 of 600: Aim=", "Flags: option.Aim=" + aim)
        .containsPattern("Aim +20 +" + aim + " +\\d+ to \\d+ +yes")
        .doesNotContain("Elo:", "Finished game");
    String command = run.out().lines().filter(line -> line.startsWith("  kisen")).findAny().get();
    assertThat(command)
        .startsWith(
            "  kisen -engine name=tuned option.Aim=%s -engine name=start option.Aim=20 -each cmd="
                .formatted(aim))
        .endsWith("nodes=1 -openings file=book.sfen -concurrency 1 -sprt elo0=0 elo1=5");
    assertThat(Kisen.run(folder, "runs", ".").out())
        .containsPattern("tune .* complete .* 1200 +- ");
    assertThat(Kisen.run(folder, "report", Arena.JOURNAL, Arena.JOURNAL).err())
        .contains("is a tune, which cannot be pooled");
  }

  @Test
  void theConfirmingTestFillsTheCoresAndWaitsForTheEngineAsTheTuneDid() {
    assertThat(tune("--params aim.txt -rounds 1 -startup-ms 90000").out())
        .contains("-startup-ms 90000 -concurrency auto -sprt elo0=0 elo1=5");
  }

  @Test
  void aTuneAndItsConfirmingTestTakeOneThreadAndNoBookUnlessToldOtherwise() {
    arena.engine(
        "big",
        "nodes=1 option.USI_Hash=512",
        "usi=say:option name Threads type spin default 4 min 1 max 64"
            + ";say:option name USI_Hash type spin default 1024 min 1 max 4096"
            + ";say:option name USI_OwnBook type check default true"
            + ";say:option name Aim type spin default 20 min 0 max 100;usual");
    arena.write("book.sfen", "startpos\n");
    var words = new ArrayList<>(List.of("tune"));
    words.addAll(arena.arguments("--params aim.txt -rounds 1"));

    Kisen run = Kisen.run(folder, words);

    assertThat(arena.received("big", "setoption"))
        .contains("setoption name Threads value 1", "setoption name USI_OwnBook value false")
        .doesNotContain("setoption name USI_Hash value 64");
    assertThat(run.out())
        .contains(" -each option.Threads=1 option.USI_OwnBook=false cmd=", " option.USI_Hash=512");
  }

  @ParameterizedTest
  @CsvSource({"bayes", "spsa"})
  void aResumedTunePlaysTheGamesOfAnUnbrokenOne(String method) {
    tune("--params aim.txt -rounds 100 -concurrency 1 --method " + method);
    List<JsonNode> unbroken = trials();
    JsonNode results = arena.report().get("tuning");
    String journal = arena.read(Arena.JOURNAL);
    int cut = journal.lastIndexOf('\n', journal.indexOf("\"number\":86,"));
    arena.write(Arena.JOURNAL, journal.substring(0, cut + 1));

    assertThat(arena.resume("").status()).isZero();

    assertThat(trials()).isEqualTo(unbroken).hasSize(200);
    assertThat(Set.copyOf(unbroken)).hasSizeGreaterThan(2);
    assertThat(arena.report().get("tuning")).isEqualTo(results);
    assertThat(arena.resume("-rounds 110").out()).contains("Tune of 1 parameter after 110 pairs");
  }

  @Needs(Unix.PACKAGES)
  @Test
  void thePagePlotsEachPathAndClaimsNoElo() {
    tune("--params aim.txt -rounds 50");
    Kisen.run(folder, "report", Arena.JOURNAL, "--html", "page.html");
    int aim = arena.report().at("/parameters/Aim").asInt();

    Browser page = Browser.at(folder.resolve("page.html").toUri().toString());
    page.run("document.getElementById('paths').scrollIntoView()");

    page.awaitText("#paths .caption", "After 50 pairs: " + aim);
    assertThat(page.text("#parameter-table tbody")).startsWith("Aim 20 " + aim);
    assertThat(page.text("#key-figures")).doesNotContain("Elo");
    assertThat(page.copied("#copy-confirmation")).contains("name=tuned option.Aim=" + aim);
    page.assertFitsAPhone();
    assertThat(page.errors()).isEmpty();
  }

  private List<JsonNode> trials() {
    return arena.games().stream().map(game -> game.get("senteOptions")).toList();
  }

  @SideBySide
  @Test
  void valuesThatCrashTheEngineBeforeItMovesAreLeftAlone() {
    arena.write("risk.txt", "Risk\n");

    Kisen run = tune("--params risk.txt -rounds 60 -concurrency 1");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.err()).contains("forfeits game 1:");
    assertThat(arena.report().at("/parameters/Risk").asInt()).isLessThanOrEqualTo(55);
    assertThat(arena.games().subList(60, 120))
        .noneMatch(game -> game.get("ending").asText().equals("DISCONNECT"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--params book.sfen | from 1 to 1000 parameters, and book.sfen has 1296",
        "--params none.txt | Cannot read the parameters in none.txt",
        "--params aim.txt -sprt elo0=0 elo1=5 | A tune takes no -sprt",
        "--params aim.txt -games 1 | leave out -games",
        "--params aim.txt -engine cmd=other | takes one engine",
        "--params aim.txt -pgnout file=aim.txt | holds the parameters",
        "--params aim.txt --method cma | bayes"
      })
  void badInputIsRefusedBeforeAnyGame(String flags, String message) {
    Kisen run = tune(flags);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(folder.resolve(Arena.JOURNAL)).doesNotExist();
  }
}
