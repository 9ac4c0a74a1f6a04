package kisen.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixtureEditorTest {
  private static final String SFEN = "\"sfen\":\"4k4/9/9/9/9/9/9/9/4K4 b - 1\"";
  private static final String RENAMED = "[{\"source\":0," + SFEN + ",\"description\":\"新\"}]";

  private Path file;
  private FixtureEditor editor;
  private String token;
  private String origin;

  @BeforeEach
  void serve(@TempDir Path folder) throws IOException {
    file = Files.writeString(folder.resolve("cases.json"), fileWith(SFEN));
    editor = new FixtureEditor(file, 0);
    token = "Kisen-Token: " + URI.create(editor.url()).getFragment();
    origin = "Origin: http://" + URI.create(editor.url()).getAuthority();
  }

  @AfterEach
  void stop() {
    editor.close();
  }

  @Test
  void savesOnlyForItsOwnPageWithTheSecret() throws IOException {
    String edit = edit("[]");
    String[][] refused = {
      {origin},
      {origin, token + "0"},
      {token},
      {token, "Origin: http://127.0.0.1:1"},
      {token, "Origin: http://example.test", "Host: example.test"}
    };

    for (String[] headers : refused) {
      assertThat(Http.send(editor.url(), "POST /save", edit, headers).status()).isEqualTo(403);
      assertThat(Http.send(editor.url(), "POST /read", "", headers).status()).isEqualTo(403);
    }
    assertThat(file).hasContent(fileWith(SFEN));
    assertThat(Http.send(editor.url(), "GET /", "").body())
        .doesNotContain(URI.create(editor.url()).getFragment());

    assertThat(send("POST /save", edit).status()).isEqualTo(200);
    assertThat(file).hasContent("{\"testCases\": []}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"GET /cases.json", "POST /../cases.json", "GET /save"})
  void servesNoFile(String request) throws IOException {
    assertThat(send(request, "").status()).isEqualTo(404);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "null", "{", "{}", "[]", "{\"revision\":\"\",\"cases\":[null]}"})
  void refusesAMalformedSave(String body) throws IOException {
    assertThat(send("POST /save", body).status()).isEqualTo(400);
    assertThat(file).hasContent(fileWith(SFEN));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "SFEN | \"description\": \"新\", SFEN",
        "SFEN , \"description\" : \"a \\\"b\\\"\" | SFEN , \"description\" : \"新\"",
        "\"description\":null,SFEN | \"description\":\"新\",SFEN"
      })
  void aNewDescriptionChangesNothingElse(String before, String after) throws IOException {
    Files.writeString(file, fileWith(before.replace("SFEN", SFEN)));

    send("POST /save", edit(RENAMED));

    assertThat(Files.readString(file)).isEqualTo(fileWith(after.replace("SFEN", SFEN)));
  }

  @Test
  void showsAndSavesThePositionAfterTypedMoves() throws IOException {
    String typed = "\"sfen\":\"position sfen 4k4/9/9/9/9/9/9/9/9 b G 1 moves G*5e\"";
    String after = "4k4/9/9/9/4G4/9/9/9/9 w - 2";

    assertThat(send("POST /analyse", "{" + typed + "}").json().get("sfen").asText())
        .isEqualTo(after);
    send("POST /save", edit("[{\"source\":-1,\"description\":\"\"," + typed + "}]"));
    assertThat(file).content().contains("\"start\": {\"sfen\": \"" + after + "\"");
  }

  @Test
  void keepsWhatAnotherProgramSavedMeanwhile() throws IOException {
    String edit = edit(RENAMED);
    String other = fileWith(SFEN.replace(" b ", " w "));
    Files.writeString(file, other);

    Http.Reply reply = send("POST /save", edit);

    assertThat(reply.status()).isEqualTo(409);
    assertThat(reply.body()).contains("has changed since this page read it");
    assertThat(file).hasContent(other);
  }

  private static String fileWith(String start) {
    return "{\"testCases\": [{\"description\":1,\"start\":{" + start + "},\"expected\":[]}]}";
  }

  private String edit(String cases) throws IOException {
    String revision = send("POST /read", "").json().get("revision").toString();
    return "{\"revision\":" + revision + ",\"cases\":" + cases + "}";
  }

  private Http.Reply send(String request, String body) throws IOException {
    return Http.send(editor.url(), request, body, token, origin);
  }
}
