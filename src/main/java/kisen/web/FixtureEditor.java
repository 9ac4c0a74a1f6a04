package kisen.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.UUID;
import kisen.error.BadInputException;
import kisen.error.RunFailedException;

/**
 * Serves the editor of one fixture file. No request names a file, and all but that for the empty
 * page must come from that page, with the secret in its address.
 */
public final class FixtureEditor implements AutoCloseable {
  /** As large as a fixture file may be. */
  private static final int MAX_REQUEST_BYTES = 100 << 20;

  private static final JsonMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxDocumentLength(MAX_REQUEST_BYTES).build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .build();

  private final String token = UUID.randomUUID().toString();
  private final EditedFile file;
  private final LoopbackServer server;

  private record Typed(String sfen) {}

  /**
   * Listens on a port, or on any free one for 0.
   *
   * @throws BadInputException if the file is there but malformed, or the port is taken
   */
  public FixtureEditor(Path path, int port) {
    file = new EditedFile(path);
    server = new LoopbackServer(port, this::answer);
  }

  /** Returns the address to open. The secret is in the part that a browser sends to no server. */
  public String url() {
    return server.url() + "#" + token;
  }

  private HttpReply answer(HttpExchange request) throws IOException {
    String route = request.getRequestMethod() + " " + request.getRequestURI().getPath();
    if (route.equals("GET /")) {
      return HttpReply.html(HtmlPage.EDITOR.html(null));
    }
    if (!isFromOwnPage(request.getRequestHeaders())) {
      return HttpReply.text(
          HttpURLConnection.HTTP_FORBIDDEN,
          "Open the whole address that kisen fixtures edit printed, with the part after the #.");
    }
    try {
      return switch (route) {
        case "POST /read" -> HttpReply.json(file.read());
        case "POST /analyse" ->
            HttpReply.json(PositionAnalysis.of(body(request, Typed.class).sfen()));
        case "POST /save" -> HttpReply.json(file.save(body(request, EditedFile.Edit.class)));
        default -> HttpReply.NOT_FOUND;
      };
    } catch (BadInputException | RunFailedException e) {
      return HttpReply.text(HttpURLConnection.HTTP_CONFLICT, String.valueOf(e.getMessage()));
    } catch (JacksonException e) {
      return HttpReply.text(HttpURLConnection.HTTP_BAD_REQUEST, "The request is malformed.");
    }
  }

  private boolean isFromOwnPage(Headers headers) {
    byte[] given = String.valueOf(headers.getFirst("Kisen-Token")).getBytes(UTF_8);
    return MessageDigest.isEqual(given, token.getBytes(UTF_8))
        && ("http://" + headers.getFirst("Host")).equals(headers.getFirst("Origin"));
  }

  private static <T> T body(HttpExchange request, Class<T> type) throws IOException {
    T body = JSON.readValue(request.getRequestBody(), type);
    if (body == null) {
      throw new JsonParseException("null");
    }
    return body;
  }

  /** Lets a save that has begun finish. */
  @Override
  public void close() {
    server.stop(Duration.ofSeconds(2));
  }
}
