package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import kisen.book.TypedPosition;
import kisen.shogi.Move;
import kisen.sparring.SparringEngine;

/**
 * Engines that start and answer at once, whatever their clock. Each is a {@link #SCRIPT} that
 * relays its streams to the built-in engine in this process, since a JVM for each would take most
 * of a test's time. Each has a thread here.
 */
final class StandInEngines implements AutoCloseable {
  /** It must run in the folder that we serve. Its first line to us is its first argument. */
  static final String SCRIPT =
      """
      #!/usr/bin/env bash
      exec 3<>"/dev/tcp/127.0.0.1/$(<stand-in.port)"
      echo "$1" >&3
      cat <&0 >&3 2>/dev/null &
      exec cat <&3
      """;

  /** With this argument, an engine crashes in its tenth game. */
  static final String FLAKY = "flaky";

  private static final int SEARCHES_BEFORE_RESIGNING = 8;

  /** All but EvalFile are YaneuraOu's. The built-in engine adds its own. */
  private static final List<String> OPTIONS =
      List.of(
          "Threads type spin default 1 min 1 max 1024",
          "USI_Hash type spin default 16 min 1 max 33554432",
          "USI_OwnBook type check default false",
          "MultiPV type spin default 1 min 1 max 600",
          "SlowMover type spin default 100 min 1 max 1000",
          "FV_SCALE type spin default 16 min 1 max 128",
          "EvalDir type string default <empty>",
          "EvalFile type string default <empty>");

  private final ServerSocket server = new ServerSocket(0, 256, InetAddress.getLoopbackAddress());
  private final AtomicInteger openings = new AtomicInteger();
  private final AtomicInteger gameOvers = new AtomicInteger();
  private final Path folder;

  StandInEngines(Path folder) throws IOException {
    this.folder = folder;
    Files.writeString(folder.resolve("stand-in.port"), String.valueOf(server.getLocalPort()));
    new Thread(this::acceptAndServe).start();
  }

  /** Returns how many times an engine has been told that its game is over. */
  int gameOvers() {
    return gameOvers.get();
  }

  /** Returns how many positions with no moves they have searched, as the judge of a book does. */
  int openings() {
    return openings.get();
  }

  private void acceptAndServe() {
    try (Socket socket = server.accept()) {
      new Thread(this::acceptAndServe).start();
      socket.setTcpNoDelay(true);
      serve(
          new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)),
          new PrintStream(socket.getOutputStream(), true, UTF_8));
      // Closing with input unread would reset the connection, and lose the last output.
      socket.shutdownOutput();
      socket.getInputStream().readAllBytes();
    } catch (IOException closed) {
      // The test is over, or kisen has killed the script.
    }
  }

  private void serve(BufferedReader in, PrintStream out) throws IOException {
    try (var engine = new SparringEngine(folder, out)) {
      String argument = String.valueOf(in.readLine());
      if (argument.equals("bench")) {
        out.println("1000 nodes 1000 nps");
        return;
      } else if (argument.startsWith("genfens")) {
        engine.obey(argument);
        return;
      }
      String position = "";
      int games = 0;
      int searchesInGame = 0;
      for (String line; (line = in.readLine()) != null && !line.equals("quit"); ) {
        if (line.equals("usi")) {
          OPTIONS.forEach(option -> out.println("option name " + option));
        } else if (line.equals("usinewgame")) {
          games++;
          searchesInGame = 0;
        } else if (line.startsWith("position")) {
          position = line;
        } else if (line.startsWith("gameover")) {
          gameOvers.incrementAndGet();
        }
        if (line.equals("isready")) {
          out.println("readyok");
        } else if (line.contains("perft")) {
          out.println(line.equals("go perft 1") ? perft(position) : "Unknown command");
        } else if (!line.startsWith("go") || line.matches("go (ponder|infinite).*")) {
          engine.obey(line);
        } else if (argument.equals(FLAKY) && games == 10) {
          return;
        } else if (++searchesInGame > SEARCHES_BEFORE_RESIGNING && position.contains("moves")) {
          out.println("bestmove resign");
        } else {
          openings.addAndGet(position.contains("moves") ? 0 : 1);
          engine.obey("go depth 1");
        }
      }
    }
  }

  private static String perft(String position) {
    int[] moves = TypedPosition.parse(position).legalMoves();
    return Arrays.stream(moves).mapToObj(move -> Move.toUsi(move) + ": 1\n").collect(joining())
        + "Nodes searched: "
        + moves.length;
  }

  @Override
  public void close() throws IOException {
    server.close();
  }
}
