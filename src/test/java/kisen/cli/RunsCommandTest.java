package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import kisen.tournament.Match;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunsCommandTest {
  @TempDir Path folder;

  private final Match match = new Match();

  private void save(String name, String flags, String results) {
    var engine = Journals.engine(Map.of("/e", "1-a"));
    Journals.save(
        folder.resolve("kisen-runs").resolve(name + ".jsonl"),
        "-engine -engine -each cmd=e tc=1+0.1 " + flags,
        match,
        List.of(engine, engine),
        "book",
        match.games(results));
    match.clock = match.clock.plusDays(1);
  }

  private JsonNode json(String... args) throws IOException {
    return new ObjectMapper().readTree(Kisen.run(folder, args).out());
  }

  @Test
  void listsRunsNewestFirstAndMarksADamagedOne() throws IOException {
    save("c", "-rounds 2", "ww wl");
    save("a", "-sprt elo0=0 elo1=100", "ww".repeat(10));
    save("b", "-sprt elo0=0 elo1=5", "wl");
    new Arena(folder).write("kisen-runs/torn.jsonl", "{\"type\":\"ru");

    Kisen runs = Kisen.run(folder, "runs");

    assertThat(runs.status()).isZero();
    assertThat(runs.out().lines().skip(1))
        .satisfiesExactly(
            line -> assertThat(line).matches(".* damaged .* kisen-runs.torn.jsonl"),
            line ->
                assertThat(line)
                    .matches(".* sprt +dev vs base +stopped +1\\+0.1 +2 +0.00 .*b.jsonl"),
            line -> assertThat(line).matches(".* sprt +dev vs base +H1 .*a.jsonl"),
            line ->
                assertThat(line)
                    .matches(".* match +dev vs base +complete +1\\+0.1 +4 +190.85 .*c.jsonl"));
    assertThat(json("runs", "kisen-runs", "--json").get(0).get("error").asText())
        .contains("line 1");
  }

  @Test
  void aBareReportOrExportTakesTheNewestRun() throws IOException {
    save("b", "", "ww ww");
    save("a", "", "ll");

    assertThat(json("report", "--json").get("losses").asInt()).isEqualTo(2);
    assertThat(Kisen.run(folder, "export", "--format", "epd", "--out", "-").out()).hasLineCount(2);
  }

  @SideBySide
  @Test
  void theReportThatARunSavesServesUntilItsJournalIsEdited() throws IOException {
    Arena arena = new Arena(folder).distinctOpenings();
    arena
        .engine("A", "nodes=1")
        .engine("B", "nodes=1", "go=say:bestmove resign")
        .play("-rounds 25");
    String journal = arena.read(Arena.JOURNAL);

    assertThat(listed()).isEqualTo(arena.report());

    // A game that is not read cannot be found wrong.
    arena.write(Arena.JOURNAL, journal.replaceFirst("RESIGNATION", "RESIGNATIOM"));
    assertThat(listed().get("games").asInt()).isEqualTo(50);

    arena.write(Arena.JOURNAL, journal.replaceFirst(".*\"number\":50,.*\n", ""));
    assertThat(listed().get("finishedGames").asInt()).isEqualTo(49);
    assertThat(listed()).isEqualTo(arena.report());
  }

  private JsonNode listed() throws IOException {
    return ((ObjectNode) json("runs", ".", "--json").get(0)).remove(List.of("journal", "state"));
  }

  @Test
  void noRunsAreAnEmptyList() {
    assertThat(Kisen.run(folder, "runs", "--json").out()).isEqualTo("[]\n");
    assertThat(Kisen.run(folder, "runs", "missing").status()).isEqualTo(2);
  }
}
