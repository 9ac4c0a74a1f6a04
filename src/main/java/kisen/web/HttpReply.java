package kisen.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import kisen.report.JsonText;

/** What a server says to a request. */
record HttpReply(int status, String type, String body) {
  static final HttpReply NOT_FOUND =
      text(HttpURLConnection.HTTP_NOT_FOUND, "There is no such page.");

  static final HttpReply NO_NEWS = text(HttpURLConnection.HTTP_NO_CONTENT, "");

  static HttpReply html(String page) {
    return new HttpReply(HttpURLConnection.HTTP_OK, "text/html", page);
  }

  static HttpReply json(Record value) {
    return new HttpReply(HttpURLConnection.HTTP_OK, "application/json", JsonText.of(value));
  }

  static HttpReply text(int status, String message) {
    return new HttpReply(status, "text/plain", message);
  }

  void send(HttpExchange exchange) throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", type + "; charset=utf-8");
    headers.set("Cache-Control", "no-store");
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("X-Frame-Options", "DENY");
    headers.set("Cross-Origin-Resource-Policy", "same-origin");
    if (body.isEmpty() || exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, -1);
      return;
    }
    byte[] bytes = body.getBytes(UTF_8);
    exchange.sendResponseHeaders(status, bytes.length);
    try (OutputStream out = exchange.getResponseBody()) {
      out.write(bytes);
    }
  }
}
