package kisen.sparring;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import kisen.error.BadInputException;
import kisen.error.RunFailedException;
import kisen.shogi.ImpasseRule;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import kisen.text.Printable;
import org.apache.commons.lang3.math.NumberUtils;

/** Speaks USI. One thread gives it commands, and it searches on another so as to hear them. */
public final class SparringEngine implements AutoCloseable {
  /** The names are YaneuraOu's, which match runners know how to set. */
  private static final Map<String, ImpasseRule> IMPASSE_RULES =
      new TreeMap<>(
          Map.of(
              "CSARule27", ImpasseRule.POINTS_27,
              "CSARule24", ImpasseRule.POINTS_24,
              "TryRule", ImpasseRule.TRY,
              "NoEnteringKing", ImpasseRule.OFF));

  private static final int BENCH_DEPTH = 4;
  private static final int BENCH_PLIES = 40;

  private final Path folder;
  private final PrintStream out;
  private final ExecutorService searchThread = Executors.newSingleThreadExecutor();
  private final Search search = new Search();
  private PositionHistory game = new PositionHistory(Position.start());
  private ImpasseRule impasse = ImpasseRule.POINTS_27;
  private SearchLimits limits = SearchLimits.ofDepth(1);
  private CompletableFuture<Void> thinking = CompletableFuture.completedFuture(null);
  private boolean warmedUp;

  /** Makes an engine that answers on a stream, and looks for books in a folder. */
  public SparringEngine(Path folder, PrintStream out) {
    this.folder = folder;
    this.out = out;
  }

  /**
   * Obeys a command, or starts to, and tells whether to read another.
   *
   * @throws BadInputException if it is unknown or malformed
   */
  public boolean obey(String command) {
    ReceivedCommand words = ReceivedCommand.of(command);
    switch (words.name()) {
      case "usi" -> sendIdAndOptions();
      case "setoption" -> setOption(words);
      case "isready" -> getReady();
      case "position" -> setPosition(words);
      case "go" -> go(words);
      case "ponderhit" -> limits.ponderHit();
      case "stop", "gameover", "quit" -> stop();
      case "bench" -> send(Bench.run(BENCH_DEPTH, BENCH_PLIES));
      case "genfens" -> new OpeningGenerator(words, folder).run(this::sendOrFail);
      case "usinewgame", "" -> {}
      default -> throw new BadInputException("Unknown command " + Printable.excerpt(command) + ".");
    }
    return !words.name().equals("quit");
  }

  /** Waits for the move, unless the search is one that only a further command can end. */
  public void awaitMove() {
    if (!limits.isWaitingForCommand()) {
      thinking.join();
    }
  }

  /** Tells the other side something that is no part of the protocol. */
  public void remark(String text) {
    send("info string " + Printable.line(text));
  }

  private void sendIdAndOptions() {
    send("id name kisen");
    send("id author the kisen project");
    send("option name USI_Ponder type check default false");
    send(
        "option name EnteringKingRule type combo default CSARule27 var "
            + String.join(" var ", IMPASSE_RULES.keySet()));
    for (Evaluation.Weight weight : search.evaluation.weights()) {
      send(
          "option name %s type spin default %s min 0 max %s"
              .formatted(weight.name(), weight.usual(), weight.max()));
    }
    send("usiok");
  }

  /** GUIs send options such as USI_Hash unasked, so those that mean nothing here are let pass. */
  private void setOption(ReceivedCommand words) {
    if (words.text("name", "").equalsIgnoreCase("EnteringKingRule")) {
      ImpasseRule rule = IMPASSE_RULES.get(words.text("value", ""));
      if (rule == null) {
        throw new BadInputException("EnteringKingRule is one of " + IMPASSE_RULES.keySet() + ".");
      }
      impasse = rule;
    }
    for (Evaluation.Weight weight : search.evaluation.weights()) {
      if (words.text("name", "").equalsIgnoreCase(weight.name())) {
        int value = NumberUtils.toInt(words.text("value", ""), -1);
        if (value < 0 || value > weight.max()) {
          throw new BadInputException(
              weight.name() + " is a whole number from 0 to " + weight.max() + ".");
        }
        stop();
        weight.setter().accept(value);
      }
    }
  }

  /** Loading and compiling the search would otherwise be charged to the first move. */
  private void getReady() {
    if (!warmedUp) {
      warmedUp = true;
      Bench.run(2, BENCH_PLIES / 2);
    }
    send("readyok");
  }

  private void setPosition(ReceivedCommand words) {
    stop();
    try {
      String sfen = words.has("startpos") ? Sfen.START : words.phrase("sfen", List.of("moves"));
      var next = new PositionHistory(Sfen.parse(sfen));
      for (String text : words.after("moves")) {
        int move = Move.parse(text);
        if (!next.position().isLegal(move)) {
          throw new InvalidPositionException(Printable.excerpt(text) + " is not a legal move");
        }
        next.make(move);
      }
      game = next;
    } catch (InvalidPositionException e) {
      throw new BadInputException("Bad position: " + e.getMessage() + ".", e);
    }
  }

  private void go(ReceivedCommand words) {
    stop();
    if (words.has("mate")) {
      send("checkmate notimplemented");
      return;
    }
    if (words.has("perft")) {
      throw new BadInputException("This engine has no go perft. Use kisen perft.");
    }
    SearchLimits goLimits = SearchLimits.of(words, game.position().sideToMove());
    ImpasseRule rule = impasse;
    limits = goLimits;
    thinking = CompletableFuture.runAsync(() -> think(goLimits, rule), searchThread);
  }

  private void think(SearchLimits goLimits, ImpasseRule rule) {
    Position position = game.position();
    String answer =
        rule.declare(position).winner() == position.sideToMove()
            ? "bestmove win"
            : search
                .run(game, rule, goLimits, found -> send(found.info(goLimits.elapsedMillis())))
                .bestMove();
    goLimits.awaitRelease();
    send(answer);
  }

  private void stop() {
    limits.stop();
    thinking.join();
  }

  private void send(String line) {
    out.print(line + "\n");
    out.flush();
  }

  /** Nothing else would end a long genfens whose reader has gone. */
  private void sendOrFail(String line) {
    send(line);
    if (out.checkError()) {
      throw new RunFailedException("Cannot write to standard output: it is closed or full.");
    }
  }

  @Override
  public void close() {
    stop();
    searchThread.shutdown();
  }
}
