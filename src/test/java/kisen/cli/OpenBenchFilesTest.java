package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.OffsetDateTime;
import java.util.HexFormat;
import kisen.game.GameRules;
import org.junit.jupiter.api.Test;

/** Keeps the entries in openbench/server true to the book and to kisen's flags. */
class OpenBenchFilesTest {
  private static JsonNode read(String entry) throws IOException {
    return new ObjectMapper().readTree(Path.of("openbench/server", entry + ".json").toFile());
  }

  @Test
  void everyPresetNamesABookWhoseEntryHasItsChecksum() throws Exception {
    assertThat(read("Engines/MyEngine").findValuesAsText("book_name"))
        .hasSize(3)
        .allSatisfy(
            name -> {
              byte[] book = Files.readAllBytes(Path.of("books", name));
              assertThat(read("Books/" + name).get("sha").asText())
                  .isEqualTo(
                      HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(book)));
            });
  }

  @Test
  void aTestResignsAtThreeScoresOfMinus2000() throws IOException {
    String resign = read("Engines/MyEngine").at("/test_presets/default/win_adj").asText();
    var flags = new MatchFlags();
    String command =
        "-testEnv -engine cmd=a -engine cmd=b -each proto=uci nodes=1 -resign " + resign;

    CommandRunner.parse(Commands.parser(flags), MatchFlags.spelledOut(Arena.words(command)));

    assertThat(
            flags
                .builder(Path.of(""), OffsetDateTime.parse("2026-01-31T12:00:00Z"))
                .build()
                .match()
                .rules()
                .resign())
        .isEqualTo(new GameRules.ResignRule(3, 2000, false));
  }
}
