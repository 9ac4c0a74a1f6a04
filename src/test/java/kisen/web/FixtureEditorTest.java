package kisen.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import kisen.fixtures.FixtureStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixtureEditorTest {
  private static final String SFEN = "\"sfen\":\"4k4/9/9/9/9/9/9/9/4K4 b - 1\"";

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

    send("POST /save", edit(draft(SFEN, "新", false)));

    assertThat(Files.readString(file)).isEqualTo(fileWith(after.replace("SFEN", SFEN)));
  }

  @Test
  void showsAndSavesThePositionAfterTypedMoves() throws IOException {
    String typed = "\"sfen\":\"position sfen 4k4/9/9/9/9/9/9/9/9 b G 1 moves G*5e\"";
    String after = "4k4/9/9/9/4G4/9/9/9/9 w - 2";

    assertThat(send("POST /analyse", "{" + typed + "}").json().get("sfen").asText())
        .isEqualTo(after);
    send("POST /save", edit("[{\"source\":\"\",\"description\":\"\"," + typed + "}]"));
    assertThat(file).content().contains("\"start\": {\"sfen\": \"" + after + "\"");
  }

  @Test
  void anotherSpellingOfThePositionKeepsTheMoves() throws IOException {
    String spelled = SFEN.replace("4k4", "sfen  4k4").replace("- 1", "- ");

    assertThat(send("POST /save", edit(draft(spelled, "", false))).status()).isEqualTo(200);

    assertThat(file).hasContent(fileWith(SFEN));
  }

  @Test
  void newMovesLeaveTheOtherKeysOfTheCaseAndOfItsMoves() throws IOException {
    String start = "{\"testCases\": [{\"id\": 1.50, \"start\": {\"sfen\": \"%s\", \"by\": [1]},";
    String end = ", \"tags\": {\"expected\": 1}}]}";
    String corner = "8k/9/9/9/9/9/9/r8/1r6K b - 1";
    String stale = "[{\"move\": \"9i9h\"}, {\"why\": 0.10, \"move\": \"1i1h\", \"sfen\": 3}]";
    // Without the rook on 9h, the king can leave the rank.
    String opened = corner.replace("r8", "9");
    Files.writeString(file, start.formatted(opened) + "\"expected\": " + stale + end);

    send("POST /save", edit(draft("\"sfen\":\"" + opened + "\"", "", true)));

    String moves =
        """
        "expected": [
          {"why":0.10,"move":"1i1h","sfen":"8k/9/9/9/9/9/9/8K/1r7 w - 2","western":"K-18"},
          {"move":"1i2h","western":"K-28","sfen":"8k/9/9/9/9/9/9/7K1/1r7 w - 2"}
         ]""";
    assertThat(file).hasContent(start.formatted(opened) + moves + end);

    send("POST /save", edit(draft("\"sfen\":\"" + corner + "\"", "", false)));

    assertThat(file).hasContent(start.formatted(corner) + "\"expected\": []" + end);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"start":{SFEN},"expected":[{"move":"1a1b","sfen":""},{"move":"1a1b"}]} | 1a1b is listed twice
          {"start":{SFEN},"expected":[{"move":"5i5h","sfen":"9/9"}]} | after 5i5h, the SFEN
          {"start":{SFEN},"expected":{}}   | must be a list of moves
          {"start":{"sfen":"9/9"}}         | the start SFEN
          {"start":7}                      | has no "sfen"
          {}                               | has no "sfen"
          """)
  void aMalformedCaseIsMarkedAndKeptUntilItIsMended(String json, String problem)
      throws IOException {
    String text = "{\"testCases\": [" + json.replace("SFEN", SFEN) + "]}";
    Files.writeString(file, text);
    JsonNode marked = send("POST /read", "").json().at("/cases/0");
    assertThat(marked.get("isMalformed").asBoolean()).isTrue();
    assertThat(marked.at("/differences/0").asText()).contains(problem);

    String untouched = draft("\"sfen\":" + marked.get("sfen"), "", false);
    assertThat(send("POST /save", edit(untouched)).status()).isEqualTo(200);
    assertThat(file).hasContent(text);

    send("POST /save", edit(draft(SFEN, "Kings", true)));
    assertThat(FixtureStore.read(file).cases().get(0).expected()).hasSize(5);
  }

  @ParameterizedTest
  @CsvSource({"' b ', ' w '", "'[]}', '[{\"move\":\"5i5h\"}]}'", ":1, :2"})
  void keepsWhatAnotherProgramSavedMeanwhile(String before, String after) throws IOException {
    String edit = edit(draft(SFEN, "新", true));
    String other = fileWith(SFEN).replace(before, after);
    Files.writeString(file, other);

    Http.Reply reply = send("POST /save", edit);

    assertThat(reply.status()).isEqualTo(409);
    assertThat(reply.body()).contains("has changed since this page read it");
    assertThat(file).hasContent(other);
  }

  private static String fileWith(String start) {
    return "{\"testCases\": [{\"description\":1,\"start\":{" + start + "},\"expected\":[]}]}";
  }

  /** Returns a list of one case, which is made from the file's first. */
  private String draft(String sfen, String description, boolean regenerates) throws IOException {
    JsonNode source = send("POST /read", "").json().at("/cases/0/digest");
    return "[{\"source\":%s,%s,\"description\":\"%s\",\"regenerates\":%s}]"
        .formatted(source, sfen, description, regenerates);
  }

  private String edit(String cases) throws IOException {
    String revision = send("POST /read", "").json().get("revision").toString();
    return "{\"revision\":" + revision + ",\"cases\":" + cases + "}";
  }

  private Http.Reply send(String request, String body) throws IOException {
    return Http.send(editor.url(), request, body, token, origin);
  }
}
