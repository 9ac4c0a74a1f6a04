package kisen.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.usi.DaemonThreads;

/** An HTTP server that only this machine can reach. Each request has a thread of its own. */
final class LoopbackServer {
  private static final String ADDRESS = "127.0.0.1";

  /** Any port will do, since an SSH tunnel may change it. */
  private static final Pattern OWN_HOST =
      Pattern.compile("(?i)(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d+)?");

  private final HttpServer server;
  private final ExecutorService threads =
      Executors.newCachedThreadPool(work -> DaemonThreads.create("web", work));

  /** Answers the requests whose Host header names this machine. */
  interface Site {
    HttpReply answer(HttpExchange request) throws IOException;
  }

  /** Listens on a port, or on any free one for 0. */
  LoopbackServer(int port, Site site) {
    try {
      InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
      server = HttpServer.create(new InetSocketAddress(loopback, port), 0);
    } catch (IOException e) {
      throw new BadInputException(
          "Cannot serve on port %s: %s. Name another port, or none for any free one."
              .formatted(port, IoFailures.reason(e)),
          e);
    }
    server.createContext("/", exchange -> handle(exchange, site));
    server.setExecutor(threads);
    server.start();
  }

  String url() {
    return "http://" + ADDRESS + ":" + server.getAddress().getPort() + "/";
  }

  /** Stops, after giving the requests in progress so long to be answered. */
  void stop(Duration grace) {
    threads.shutdown();
    try {
      threads.awaitTermination(grace.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    server.stop(0);
  }

  /** The Host check keeps out a web site that points its own name at this address. */
  private static void handle(HttpExchange exchange, Site site) throws IOException {
    try (exchange) {
      String host = exchange.getRequestHeaders().getFirst("Host");
      HttpReply answer =
          host != null && OWN_HOST.matcher(host).matches()
              ? site.answer(exchange)
              : HttpReply.text(
                  HttpURLConnection.HTTP_FORBIDDEN, "Open this page at " + ADDRESS + ".");
      answer.send(exchange);
    }
  }
}
