package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static kisen.cli.Arena.JOURNAL;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kisen.Needs;
import kisen.Unix;
import kisen.game.GameRecord;
import kisen.journal.JournalReader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Reads two-sittings.jsonl, which kisen 0.2.0 wrote and every later version must read, so never
 * write it again. In it dev loses an SPRT in six games, over two sittings.
 */
class JournalTest {
  private Arena arena;
  private String journal;

  @BeforeEach
  void load(@TempDir Path folder) throws IOException {
    arena = new Arena(folder);
    try (InputStream in = JournalTest.class.getResourceAsStream("format-1/two-sittings.jsonl")) {
      journal = new String(in.readAllBytes(), UTF_8);
    }
  }

  @Test
  void formatOneGivesItsReport() {
    assertThat(report(journal).out())
        .contains(
            "Results of dev vs base (60+1, book.sfen):",
            "Ptnml(0-2): [3, 0, 0, 0, 0]",
            "SPRT ([0.00, 200.00]) completed - H0 was accepted",
            "Faults of dev: foul move 2, crash 1");
  }

  @Test
  void formatOneGivesItsGames() {
    arena.write(JOURNAL, journal);

    Kisen.run(arena.folder, "export", JOURNAL, "--format", "pgn", "--out", "games.pgn");

    assertThat(arena.numbersInPgn()).containsExactly(1, 2, 3, 4, 5, 6);
    assertThat(arena.read("games.pgn"))
        .contains(
            "[GameStartTime \"2027-01-02T19:57:04+09:00\"]",
            "8c8d {book}",
            "5i5h {-M6/3 0.003s, pv=\"5i5h 5a5b\", line=\"info string 将棋\"}",
            "5i5h {+0.40/12 0.005s",
            "[FEN \"4k4/9/9/9/9/9/9/9/4K4 b 2P 1\"]");
  }

  @Test
  void aJournalCutAtAnyByteGivesTheGamesBeforeTheCut() throws IOException {
    byte[] bytes = journal.getBytes(UTF_8);
    Path path = Files.write(arena.folder.resolve(JOURNAL), bytes);
    try (var file = FileChannel.open(path, READ, WRITE);
        JournalReader reader = JournalReader.open(path)) {
      for (int size = bytes.length; size >= journal.indexOf('\n'); size--) {
        file.truncate(size);
        List<String> lines = new String(bytes, 0, size, UTF_8).lines().toList();
        var games = new ArrayList<GameRecord>();

        JournalReader.Scan replay = reader.replay(game -> null, games::add);

        assertThat(games)
            .hasSize((int) lines.stream().filter(line -> line.endsWith("]]}")).count());
        assertThat(replay.isTorn())
            .isEqualTo(!journal.contains(lines.get(lines.size() - 1) + "\n"));
        assertThat(reader.lastCheckpoint().rounds()).isIn(0L, 10L);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows", "blank lines", "no last line end", "zeros", "torn and zeros"})
  void anEditorOrAPowerCutLosesNothing(String form) {
    String saved =
        switch (form) {
          case "windows" -> "\uFEFF" + journal.replace("\n", "\r\n");
          case "blank lines" -> journal.replace("\n", " \n\n");
          case "no last line end" -> journal.strip();
          case "zeros" -> journal + "\0".repeat(5000);
          default -> journal + "{\"type\":\"ga" + "\0".repeat(5000);
        };

    assertThat(report(saved).out()).isNotEmpty().isEqualTo(report(journal).out());
  }

  @ParameterizedTest(name = "{0} becomes {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "format":1           | "format":3           | has format 3, and this kisen reads up to format 2
          "type":"run"         | "type":"ran"         | is not a kisen journal
          "-rounds"            | null                 | is damaged at line 1
          "engines":[          | "engines":[null,     | is damaged at line 1
          "-rounds"            | "-runds"             | line 1: Unknown flag -runds
          "id":"f8152e4d       | "id":"../../..       | line 1: its engines, its book
          "id":"f8152e4d7b738f | "id":"               | line 1: its engines, its book
          "bookSize":2         | "bookSize":0         | line 1: its engines, its book
          "number":2,          | "number":2           | line 3: it is not JSON
          "number":2,          | "number":0,          | line 3: the run has no such game 0
          "number":5,"round":3 | "number":1,"round":1 | line 8: game 1 is there twice
          "round":1,           | ''                   | line 2: "round" is missing
          "result":"0-1"       | "result":"1/2-1/2"   | line 2: RESIGNATION cannot have
          RESIGNATION          | BOREDOM              | line 2: the ending is unknown
          "start":1798887424354 | "start":9223372036854775807 | line 2: a time is out of range
          "duration":48        | "duration":-48       | line 2: a time is out of range
          ["5a5b",707          | ["5a5c",707          | line 2: a move cannot be played
          ["5a5b",707          | ["5a5Ţ",707     | line 2: a move cannot be played
          "-M6"                | "-M4294967295"       | line 2: a score is malformed
          "rounds":10          | "runds":10           | line 5: "rounds" is missing
          "rounds":10          | "rounds":-1          | line 5: the rounds are negative
          "accepted":{}        | "accepted":{"a":null}| line 4: "accepted" is missing
          "type":"checkpoint"  | "type":"run"         | line 4: its type is not game
          """)
  void damageIsRefusedByLineAndLeftAsItIs(String was, String is, String message) {
    String damaged = journal.replaceFirst("\\Q" + was, is);

    for (Kisen run : List.of(report(damaged), arena.resume(""))) {
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err().lines().toList()).last().asString().contains(JOURNAL, message);
    }
    assertThat(arena.read(JOURNAL)).isEqualTo(damaged);
  }

  @Test
  @Needs(Unix.LINUX_FILES)
  void aDeviceIsNoJournal() {
    Kisen run = Kisen.run(arena.folder, "resume", "/dev/null");

    assertThat(run.err()).contains("/dev/null: it is no ordinary file");
  }

  private Kisen report(String text) {
    arena.write(JOURNAL, text);
    return Kisen.run(arena.folder, "report", JOURNAL);
  }
}
