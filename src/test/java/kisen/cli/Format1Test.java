package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import kisen.Needs;
import kisen.Unix;
import kisen.game.GameRules.DrawRule;
import kisen.run.StoredRun;
import kisen.usi.ScriptedEngine;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Reads journals that kisen 0.2.0 wrote and every later version must read, so never write them
 * again.
 */
class Format1Test {
  private Arena arena;

  @BeforeEach
  void copyTheJournals(@TempDir Path folder) throws Exception {
    Path data = Path.of(Format1Test.class.getResource("format-1").toURI());
    FileUtils.copyDirectory(data.toFile(), folder.toFile());
    arena = new Arena(folder.resolve("matches"));
    Files.move(
        arena.folder.resolve("run.jsonl"),
        Files.createDirectory(arena.folder.resolve("kisen-runs")).resolve("run.jsonl"));
  }

  /** The figures are those that 0.2.0 gives. Today's rules would give each run others. */
  @ParameterizedTest
  @CsvSource({
    "slow-losses, '[1,0,8,0,8]', 3.065367",
    "crashes, '[0,0,0,0,7]', 3.425446",
    "timed-repeats, '[0,0,0,0,7]', 3.425446"
  })
  void aFinishedRunKeepsItsCountsAndItsVerdict(String name, String pairs, double llr)
      throws IOException {
    String journal = "../" + name + ".jsonl";
    String before = arena.read(journal);

    Kisen resumed = Kisen.run(arena.folder, "resume", journal);
    JsonNode json =
        new ObjectMapper().readTree(Kisen.run(arena.folder, "report", journal, "--json").out());

    assertThat(json.get("verdict").asText()).isEqualTo("H1");
    assertThat(json.get("pairs").toString()).isEqualTo(pairs);
    assertThat(json.get("llr").asDouble()).isCloseTo(llr, within(1e-6));
    assertThat(resumed.status()).isZero();
    assertThat(resumed.err()).contains("already complete");
    assertThat(arena.read(journal)).isEqualTo(before);
  }

  @Test
  void repeatsThatWereLeftOutNowCount() {
    assertThat(Kisen.run(arena.folder, "report", "../left-out-repeats.jsonl").out())
        .contains("Games: 6,", "Repeated pairs: 2, effective count: 1.0");
  }

  /** 0.2.0 wrote a score beyond ±31000 otherwise than this version does. */
  @Test
  void positionsWithOtherLabelsAreNotWrittenTwice() throws IOException {
    Path data = arena.folder.resolve("train.bin");
    byte[] before = Files.readAllBytes(data);
    before[32]++;
    Files.write(data, before);
    String journal = "kisen-runs/run.jsonl";
    arena.write(journal, arena.read(journal).replaceAll("\"rounds\":\\d+", "\"rounds\":3"));

    Kisen resumed = Kisen.run(arena.folder, "resume");

    assertThat(resumed.err()).contains("already complete");
    assertThat(data).hasBinaryContent(before);
  }

  @Test
  void aRunWhoseDataHasAMisleadingNameResumes() throws IOException {
    Files.move(arena.folder.resolve("train.bin"), arena.folder.resolve("train.hcpe.gz"));
    String journal = "kisen-runs/run.jsonl";
    String renamed = arena.read(journal).replace("train.bin", "train.hcpe.gz");
    arena.write(journal, renamed.replaceAll("\"rounds\":\\d+", "\"rounds\":3"));

    assertThat(Kisen.run(arena.folder, "resume").err()).contains("already complete");
  }

  @Test
  void aProgramFromThePathKeepsTheWorkingFolderThatItHad() {
    Path program = arena.folder.resolve("bin/engine");
    String header =
        arena
            .read("kisen-runs/run.jsonl")
            .lines()
            .findFirst()
            .orElseThrow()
            .replace("cmd=./engine.sh", "cmd=engine")
            .replaceAll(
                "\"files\":\\{\"[^\"]*\"",
                Matcher.quoteReplacement("\"files\":{" + new TextNode(program.toString())));
    arena.write("run.jsonl", header + "\n");

    try (StoredRun run = StoredRun.open(arena.folder.resolve("run.jsonl"), Format1::migrate)) {
      assertThat(run.spec().match().engines())
          .allMatch(engine -> engine.command().program().equals("engine"))
          .map(engine -> engine.command().workingFolder())
          .containsOnly(program.getParent());
    }
  }

  /** Each setting here is one that a new run reads differently, or refuses. */
  @Test
  void aWorkersRunKeepsTheSettingsThatItBeganWith() throws IOException {
    String flags =
        "\"-testEnv\",\"-each\",\"proto=uci\",\"ponder=on\",\"-draw\",\"movenumber=40\",";
    arena.write(
        "kisen-runs/run.jsonl",
        arena
            .read("kisen-runs/run.jsonl")
            .replace("\"arguments\":[", "\"arguments\":[" + flags)
            .replace("train.bin", "train.pack"));

    try (var run = StoredRun.open(arena.folder.resolve("kisen-runs/run.jsonl"), Format1::migrate)) {
      assertThat(run.spec().match().rules().draw()).isEqualTo(new DrawRule(40, 1, 0));
      assertThat(run.spec().match().engines())
          .allMatch(engine -> engine.ponder() && engine.ponderMode() == null)
          .allMatch(engine -> !engine.autoOptions() && engine.defaults().isEmpty());
    }
  }

  @SideBySide
  @Needs(Unix.SHELL)
  @Test
  void anUnfinishedRunGoesOnWhereItsFolderIsWithTheSettingsThatItBeganWith() throws IOException {
    String usi =
        """
        usi=say:option name NetworkDelay type spin default 120 min 0 max 999
        option name Time_Margin type spin default 4500 min 0 max 9999
        option name PvInterval type spin default 300 min 0 max 999
        usiok\
        """;
    arena.script(
        "engine",
        "exec \"$@\"",
        ScriptedEngine.command(usi, "log=A.log", "go=say:info score cp 1;usual"));
    assertThat(arena.folder.resolve("engine.sh").toFile().setExecutable(true)).isTrue();
    String pgn = arena.read("games.pgn");

    Kisen resumed = Kisen.run(arena.folder, "resume", "-rounds", "4");

    assertThat(Arena.endings(resumed)).as(resumed.err()).containsExactly(Arena.DRAW, Arena.DRAW);
    assertThat(arena.received("A", "setoption"))
        .containsOnly("setoption name NetworkDelay value 0");
    assertThat(arena.received("A", "go"))
        .startsWith("go btime 60000 wtime 60000 binc 1000 winc 1000");
    assertThat(arena.read("games.pgn")).startsWith(pgn);
    assertThat(arena.numbersInPgn()).containsExactly(1, 2, 3, 4, 5, 6, 7, 8);
    assertThat(arena.read("ends.epd")).hasLineCount(8);
    assertThat(arena.folder.resolve("train.bin")).hasSize(1800 + 12 * 40);

    JsonNode header = new ObjectMapper().readTree(arena.read("kisen-runs/run.jsonl"));
    assertThat(header.get("format").asInt()).isEqualTo(2);
    assertThat(header.at("/spec/match/rules/maxPlies").asInt()).isEqualTo(512);
    assertThat(header.at("/spec/match/rules/impasse").asText()).isEqualTo("POINTS_27");
    assertThat(header.at("/spec/match/engines/0/margin").asInt()).isZero();
    assertThat(header.at("/spec/match/scoring").toString())
        .isEqualTo("{\"pentanomial\":true,\"faultsMayDecide\":false}");
    assertThat(Kisen.run(arena.folder, "resume").out()).contains("Games: 8,");
  }
}
