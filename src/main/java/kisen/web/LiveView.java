package kisen.web;

import com.sun.net.httpserver.HttpExchange;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import kisen.game.Game;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.run.RunState;
import kisen.tournament.StopSignal;
import kisen.tournament.TournamentListener;
import org.jspecify.annotations.Nullable;

/** Serves the report of a run in progress. No request can change anything, or delay a game. */
public final class LiveView implements AutoCloseable {
  /** Ctrl-C must end the process soon, so the last page then holds few games. */
  private static final Farewell HURRIED = new Farewell(500_000, Duration.ofSeconds(1));

  private static final Farewell FULL =
      new Farewell(ReportData.MAX_GAME_BYTES, Duration.ofSeconds(8));

  private final ReportFeed feed = new ReportFeed();
  private final StopSignal lastPageAsked = new StopSignal();
  private final StopSignal interrupt;
  private final LoopbackServer server;
  private @Nullable ReportCollector collector;
  private volatile Supplier<List<Game.Progress>> gamesInPlay = List::of;

  /** The snapshot that a browser got last, which holds the games that it lists. */
  private volatile @Nullable ReportData shown;

  /** How many bytes of games an open page gets to keep at the end, and the time to fetch them. */
  private record Farewell(int gameBytes, Duration patience) {}

  private record Boards(List<BoardInPlay> boards) {}

  /** Listens on a port, or on any free one for 0. */
  public LiveView(int port, StopSignal interrupt) {
    this.interrupt = interrupt;
    server = new LoopbackServer(port, this::answer);
  }

  public String url() {
    return server.url();
  }

  /** Starts to gather a run's games, from its first on. */
  public void gather(RunState state) {
    var run = new ReportCollector(state);
    Supplier<ReportData> snapshot = () -> run.snapshot(RunStage.PLAYING);
    collector = run;
    state.addListener(
        new TournamentListener() {
          @Override
          public void gameStarted(Pairing pairing) {
            run.gameStarted(pairing);
          }

          @Override
          public void gameFinished(GameRecord game) {
            run.gameFinished(game);
          }

          @Override
          public void flush() {
            feed.offer(snapshot);
          }
        });
  }

  public void showBoards(Supplier<List<Game.Progress>> inPlay) {
    gamesInPlay = inPlay;
  }

  private HttpReply answer(HttpExchange request) {
    if (!request.getRequestMethod().equals("GET")) {
      request.getResponseHeaders().set("Allow", "GET");
      return HttpReply.text(HttpURLConnection.HTTP_BAD_METHOD, "This page can only be read.");
    }
    String query = String.valueOf(request.getRequestURI().getQuery());
    return switch (request.getRequestURI().getPath()) {
      case "/" -> HttpReply.html(HtmlPage.REPORT.html(null));
      case "/report" -> report(query);
      case "/boards" ->
          HttpReply.json(new Boards(gamesInPlay.get().stream().map(BoardInPlay::of).toList()));
      case "/game" -> game(query);
      default -> HttpReply.NOT_FOUND;
    };
  }

  /** Answers a page that shows so many games already. The wait paces it, even in a hidden tab. */
  private HttpReply report(String gamesShown) {
    ReportData snapshot = feed.await();
    shown = snapshot;
    if (snapshot.stage() != RunStage.PLAYING) {
      lastPageAsked.raise();
      return HttpReply.json(snapshot.withReplays(farewell().gameBytes()));
    }
    return gamesShown.equals(Long.toString(snapshot.finishedGames()))
        ? HttpReply.NO_NEWS
        : HttpReply.json(snapshot.withoutReplays());
  }

  private HttpReply game(String label) {
    ReportData snapshot = shown;
    GameReplay replay = snapshot == null ? null : snapshot.replay(label);
    return replay == null
        ? HttpReply.text(HttpURLConnection.HTTP_NOT_FOUND, "Newer games have taken its place.")
        : HttpReply.json(replay);
  }

  private Farewell farewell() {
    return interrupt.isRaised() ? HURRIED : FULL;
  }

  /** Hands an open page the result and the games, so that it goes on working without a server. */
  @Override
  public void close() {
    if (collector != null && feed.isWatched()) {
      feed.end(collector.snapshot(RunStage.UNFINISHED));
      lastPageAsked.await(HURRIED.patience());
    }
    feed.close();
    server.stop(lastPageAsked.isRaised() ? farewell().patience() : Duration.ZERO);
  }
}
