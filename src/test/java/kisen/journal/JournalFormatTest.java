package kisen.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kisen.export.OutputMark;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.game.TimeControl;
import kisen.run.RunHeader;
import kisen.shogi.Move;
import kisen.stats.Sprt;
import kisen.stats.Verdict;
import kisen.tournament.Match;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class JournalFormatTest {
  @TempDir Path folder;
  private final Match match = new Match();

  @ParameterizedTest
  @MethodSource("controls")
  void aHeaderComesBackAsItWasWritten(TimeControl control) {
    match.timeControl = control;
    match.names = List.of("将棋 \"1\"", "base");
    match.sprt = new Sprt(-1.75, 0.25, 0.05, 0.1, Sprt.Model.LOGISTIC);

    try (JournalReader reader = JournalReader.open(save(List.of()))) {
      assertThat(reader.bind(reader.header(), RunHeader.class)).isEqualTo(match.header());
    }
  }

  static List<TimeControl> controls() {
    Duration second = Duration.ofSeconds(1);
    return List.of(
        new TimeControl.Fischer(second, Duration.ofMillis(10), 40),
        new TimeControl.Byoyomi(Duration.ZERO, second),
        new TimeControl.MoveTime(second),
        new TimeControl.Nodes(5_000_000_000L),
        new TimeControl.Depth(8));
  }

  @Test
  void gamesComeBackWithEveryKindOfScoreAndTheirOptions() {
    var games = new ArrayList<GameRecord>();
    for (Score.Unit kind : Score.Unit.values()) {
      for (boolean isBound : List.of(false, true)) {
        GameRecord game = match.game(games.size() + 1, 'w');
        var info =
            new SearchInfo(new Score(kind, 7, isBound), 1, 2, 3, 4, 5, 6, "7g7f", List.of("将棋"));
        var pairing = new Pairing(games.size() + 1, 1, 0, 1, Map.of("A", "1"), Map.of("B", "2"));
        List<Ply> plies = List.of(new Ply(game.plies().get(0).move(), 8, 9, info));
        games.add(
            new GameRecord(
                pairing,
                game.opening(),
                game.start(),
                game.duration(),
                plies,
                game.outcome(),
                "note"));
      }
    }

    assertThat(read(save(games))).isEqualTo(games);
  }

  @Test
  void pliesComeBackWithTheirAlternativesInFullOrInBrief() throws IOException {
    var games = new ArrayList<GameRecord>();
    var other = new SearchInfo.Alternative(Move.parse("P*5e"), Score.mated(2));
    for (Score score : Arrays.asList(Score.centipawns(-7), Score.mating(3).asBound(), null)) {
      for (List<SearchInfo.Alternative> others :
          List.of(List.of(other, other), List.<SearchInfo.Alternative>of())) {
        var full =
            new Ply(
                Move.parse("7g7f"),
                8,
                9,
                new SearchInfo(score, 1, 2, 3, 4, 5, 6, "7g7f", List.of(), others));
        games.add(match.game(games.size() + 1, 'w').withPlies(List.of(full)));
        games.add(match.game(games.size() + 1, 'w').withPlies(List.of(full.withScoresOnly())));
      }
    }
    Path journal = save(games);

    assertThat(read(journal)).isEqualTo(games);
    assertThat(Files.readString(journal))
        .contains("[[\"7g7f\",-7]]", "[[\"7g7f\",null,[\"P*5e\",\"-M2\",\"P*5e\",\"-M2\"]]]");
  }

  @Test
  void keysMayComeInAnyOrderAndUnknownOnesAreIgnored() throws IOException {
    List<GameRecord> games = match.games("wl d");
    Path journal = save(games);
    var lines = new ArrayList<String>();
    for (String line : Files.readAllLines(journal)) {
      lines.add(reordered(new ObjectMapper().readTree(line)).toString());
    }
    Files.write(journal, lines);

    assertThat(lines).noneMatch(line -> line.startsWith("{\"type"));
    assertThat(read(journal)).isEqualTo(games);
    try (JournalReader reader = JournalReader.open(journal)) {
      assertThat(reader.bind(reader.header(), RunHeader.class)).isEqualTo(match.header());
      assertThat(reader.lastCheckpoint().rounds()).isEqualTo(9);
    }
  }

  private static JsonNode reordered(JsonNode node) {
    if (!node.isObject() || node.isEmpty()) {
      return node;
    }
    ObjectNode reversed = new ObjectMapper().createObjectNode().put("later", "key");
    var keys = new ArrayList<>(node.properties());
    Collections.reverse(keys);
    keys.forEach(key -> reversed.set(key.getKey(), reordered(key.getValue())));
    return reversed;
  }

  @ParameterizedTest(name = "{0} in {1}")
  @CsvSource({
    "a/games.pgn, a/runs/run.jsonl, ../games.pgn",
    "a/sub/../games.pgn, a/run.jsonl, games.pgn",
    "b/games.pgn, b/run.jsonl, games.pgn",
    "a/games.pgn, b/run.jsonl, ",
    "ab/games.pgn, a/run.jsonl, "
  })
  void onlyPathsBelowTheRunsFolderAreRelative(String file, String journal, String stored)
      throws IOException {
    Path real = folder.toRealPath();
    Files.createDirectories(real.resolve("a"));

    assertThat(RelativePaths.of(real.resolve(journal), real.resolve("a")).store(real.resolve(file)))
        .isEqualTo(stored != null ? stored : real.resolve(file).toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"info", "],[\"7g7f\",", "a [b] {c}", "x],[", ",\"plies\":[]]}"})
  void skimmingFindsTheMovesWhateverTheEngineSaid(String said) {
    var other = new SearchInfo.Alternative(Move.parse("P*5e"), Score.mated(2));
    var info = new SearchInfo(null, 1, 2, 3, 4, 5, 6, "7g7f", List.of(said), List.of(other));
    List<Integer> moves =
        Stream.of("7g7f", "3c3d", "8h2b+", "3a2b", "B*4e").map(Move::parse).toList();
    List<Ply> plies = moves.stream().map(move -> new Ply(move, 8, 9, info)).toList();
    List<GameRecord> games =
        List.of(
            match.game(1, 'w').withPlies(plies),
            match.game(2, 'd').withPlies(plies.stream().map(Ply::withScoresOnly).toList()),
            match.game(3, 'L').withPlies(List.of()));

    assertThat(skim(save(games)))
        .map(JournalFormatTest::withMovesOnly)
        .isEqualTo(games.stream().map(JournalFormatTest::withMovesOnly).toList());
  }

  private static GameRecord withMovesOnly(GameRecord game) {
    return game.withPlies(
        game.plies().stream().map(ply -> new Ply(ply.move(), 0, 0, SearchInfo.NONE)).toList());
  }

  @Test
  void skimmingTakesNoTwoLinesForOneGame() throws IOException {
    Path journal = save(match.games("wl"));
    List<String> lines = Files.readAllLines(journal);
    String first = lines.get(1);
    String second = lines.get(2);

    String zeroed = first.replace("]]}", "\0\0") + second.substring(second.length() - 9);
    Files.write(journal, List.of(lines.get(0), zeroed, lines.get(3)));
    assertThat(skim(journal)).isEmpty();

    Files.write(journal, List.of(lines.get(0), first + second, lines.get(3)));
    assertThatThrownBy(() -> skim(journal)).hasMessageContaining("damaged at line 2");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 65_500, 3_000_000})
  void aSavedReportIsFoundHoweverLongItIsUntilAGameFollows(int length) {
    try (Journal journal = Journal.tryCreate(folder.resolve("run.jsonl"), folder)) {
      journal.writeHeader(match.header());
      journal.write(Checkpoint.NONE, "\"" + "x".repeat(length) + "\"");
      journal.write(Verdict.H1);

      assertThat(journal.reader().savedReport().asText()).hasSize(length);

      journal.write(match.game(1, 'w'));

      assertThat(journal.reader().savedReport()).isNull();
    }
  }

  private static List<GameRecord> skim(Path journal) {
    var games = new ArrayList<GameRecord>();
    try (JournalReader reader = JournalReader.open(journal)) {
      reader.skim(game -> null, games::add);
    }
    return games;
  }

  private Path save(List<GameRecord> games) {
    Path path = folder.resolve("run.jsonl");
    try (Journal journal = Journal.tryCreate(path, folder)) {
      journal.writeHeader(match.header());
      games.forEach(journal::write);
      journal.write(new Checkpoint(List.of(OutputMark.atStart(1, 2)), 9, Map.of()), null);
    }
    return path;
  }

  private static List<GameRecord> read(Path journal) {
    var games = new ArrayList<GameRecord>();
    try (JournalReader reader = JournalReader.open(journal)) {
      reader.replay(game -> null, games::add);
    }
    return games;
  }
}
