package kisen.cli;

import static kisen.cli.Browser.HOSTILE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.Needs;
import kisen.Unix;
import kisen.usi.CoinEngine;
import kisen.usi.ScriptedEngine;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Races and rating lists, with engines of known strength. */
class ComparingTest {
  @TempDir Path folder;
  private Arena arena;

  @BeforeEach
  void writeTheBook() {
    arena = new Arena(folder);
    arena.write("book.sfen", CoinEngine.book());
  }

  private static List<String> coin(String name, String settings) {
    var words =
        new ArrayList<>(ScriptedEngine.flags(name, ScriptedEngine.command(CoinEngine.class)));
    words.addAll(Arena.words("nodes=1 option.Aim=70 " + settings));
    return words;
  }

  private Kisen race(String flags) {
    List<String> words = coin("{}", "for=-300,-200,200,-250,-400,-100 option.Elo={}");
    words.addAll(arena.arguments("-quiet -race " + flags));
    return Kisen.run(folder, words);
  }

  @SideBySide
  @Test
  void aRaceGoesOnPastItsCapAndStopsAtTheBest() {
    Kisen capped = race("-rounds 5");

    assertThat(capped.out()).contains("No winner yet");
    assertThat(arena.games()).hasSize(10);
    assertThat(arena.report().get("decided").asBoolean()).isFalse();

    Kisen run = arena.resume("-rounds 5000 -concurrency 2");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out())
        .contains("Best: 200. It is within 5 Elo of the strongest, at an error rate of 5 %.")
        .containsPattern("1 +200 .* (9\\d|100)\\.\\d%\n");
    JsonNode report = arena.report();
    assertThat(report.get("best").asText()).isEqualTo("200");
    assertThat(arena.games()).hasSizeLessThan(1000);
    assertThat(Kisen.run(folder, "runs", ".").out())
        .containsPattern("race +6 engines +best: 200 +1 nodes +" + arena.games().size() + " ");
    assertThat(arena.resume("").err()).contains("already complete");
  }

  @SideBySide
  @Test
  void aResumedRacePlaysTheGamesOfAnUnbrokenOne() {
    race("alpha=0.000001 -rounds 30");
    Supplier<List<String>> games =
        () ->
            arena.games().stream()
                .map(game -> "" + game.get("round") + game.get("sente") + game.get("gote"))
                .toList();
    List<String> unbroken = games.get();
    String journal = arena.read(Arena.JOURNAL);
    int cut = journal.lastIndexOf('\n', journal.indexOf("\"number\":24,"));
    arena.write(Arena.JOURNAL, journal.substring(0, cut + 1));

    arena.resume("");

    assertThat(games.get()).isEqualTo(unbroken).hasSize(60);
  }

  @ParameterizedTest
  @CsvSource({
    "-sprt elo0=0 elo1=5, -sprt",
    "-games 1, chooses its own pairs",
    "margin=-1, an Elo from 0",
    "alpa=0.1, Did you mean alpha="
  })
  void aRaceThatMakesNoSenseIsRefused(String flags, String message) {
    assertThat(race(flags).err()).startsWith("Error: ").contains(message);
  }

  /** Returns the first engine's Elo, by the formula from its score. */
  private double match(String journal, List<String> first, List<String> second, String flags) {
    var words = new ArrayList<>(first);
    words.addAll(second);
    words.addAll(
        Arena.words("-openings file=book.sfen -rounds 40 -journal " + journal + " " + flags));
    Matcher points =
        Pattern.compile("(?s).*Points: ([\\d.]+) ").matcher(Kisen.run(folder, words).out());
    assertThat(points.find()).isTrue();
    return -400 * Math.log10(80 / Double.parseDouble(points.group(1)) - 1);
  }

  private JsonNode ratings(String flags) throws IOException {
    return new ObjectMapper()
        .readTree(Kisen.run(folder, Arena.words("ratings --json " + flags)).out());
  }

  @SideBySide
  @Test
  void aListKnowsEnginesByWhatTheyAreAndCountsEachGameOnce() throws IOException {
    double mid = match("runs/1.jsonl", coin("dev", "option.Elo=100"), coin("base", ""), "");
    double top =
        -match("runs/2.jsonl", coin("old", "option.Elo=100"), coin("dev", "option.Elo=200"), "");
    arena.write("runs/copy.jsonl", arena.read("runs/1.jsonl"));
    arena.write("runs/notes.jsonl", "{}\n");

    JsonNode list = ratings("runs --anchor base=1000");

    assertThat(list.get("games").asInt()).isEqualTo(160);
    Map<String, JsonNode> byName = new HashMap<>();
    list.get("ranking").forEach(row -> byName.put(row.get("name").asText(), row));
    assertThat(byName).containsOnlyKeys("base", "dev#1", "dev#2");
    assertThat(byName.get("dev#1").get("elo").asDouble()).isCloseTo(1000 + mid, within(0.01));
    assertThat(byName.get("dev#1").get("otherNames")).hasToString("[\"old\"]");
    assertThat(byName.get("dev#2").get("elo").asDouble()).isCloseTo(1000 + mid + top, within(0.01));
    assertThat(Kisen.run(folder, "ratings", "runs").err()).contains("notes.jsonl", "left out");
    assertThat(Kisen.run(folder, "ratings", "runs/notes.jsonl").status()).isEqualTo(2);

    // The same games again, with the engines listed the other way round, are no new evidence.
    match("runs/3.jsonl", coin("base", ""), coin("dev", "option.Elo=100"), "");
    JsonNode again = ratings("runs --anchor base=1000");

    assertThat(again.get("games").asInt()).isEqualTo(240);
    assertThat(again.findValues("eloError").stream().mapToDouble(JsonNode::asDouble).toArray())
        .containsExactly(
            list.findValues("eloError").stream().mapToDouble(JsonNode::asDouble).toArray(),
            within(0.01));
  }

  @Needs(Unix.PACKAGES)
  @Test
  void thePagesShowTheChancesAndTheList() {
    race("-rounds 20");
    match("other.jsonl", coin(HOSTILE, "option.Elo=1"), coin("b", "option.Elo=2"), "");
    Kisen.run(folder, "report", Arena.JOURNAL, "--html", "race.html");
    Kisen.run(folder, "ratings", ".", "--html", "list.html");

    Browser race = Browser.at(folder.resolve("race.html").toUri().toString());
    race.awaitText("#ranking-table", "Chance of being best");
    assertThat(race.text("#detail")).contains("within 5 Elo of the");
    assertThat(race.errors()).isEmpty();

    Browser list = Browser.at(folder.resolve("list.html").toUri().toString());
    list.awaitText("#groups", "Group 2, which never met those above");
    assertThat(list.text("#conditions")).startsWith("8 engines");
    assertThat(list.text("#groups")).contains(HOSTILE);
    assertThat(list.texts("canvas")).hasSize(2);
    assertThat(list.texts("img")).isEmpty();
    list.assertFitsAPhone();
    assertThat(list.errors()).isEmpty();
  }
}
