package kisen.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** Writes requests to a test's own server by hand, since clients will not set Host or Origin. */
public final class Http {
  public record Reply(int status, String body) {
    public JsonNode json() throws IOException {
      return new ObjectMapper().readTree(body);
    }
  }

  private Http() {}

  public static Socket connect(String url) throws IOException {
    return new Socket(InetAddress.getLoopbackAddress(), URI.create(url).getPort());
  }

  /** Sends a request such as "GET /", with the right Host unless the headers have one. */
  public static Reply send(String url, String request, String body, String... headers)
      throws IOException {
    var lines = new ArrayList<>(List.of(request + " HTTP/1.1", "Connection: close"));
    lines.addAll(List.of(headers));
    if (lines.stream().noneMatch(line -> line.startsWith("Host:"))) {
      lines.add("Host: " + URI.create(url).getAuthority());
    }
    lines.addAll(List.of("Content-Length: " + body.getBytes(UTF_8).length, "", body));
    try (Socket socket = connect(url)) {
      socket.getOutputStream().write(String.join("\r\n", lines).getBytes(UTF_8));
      String reply = new String(socket.getInputStream().readAllBytes(), UTF_8);
      return new Reply(Integer.parseInt(reply.split(" ", 3)[1]), reply.split("\r\n\r\n", 2)[1]);
    }
  }
}
