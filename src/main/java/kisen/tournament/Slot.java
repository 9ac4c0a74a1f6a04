package kisen.tournament;

import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import kisen.book.OpeningSequence;
import kisen.game.Game;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.game.PlayerFault;
import kisen.shogi.Ending;
import kisen.shogi.Side;
import kisen.usi.Supervised;
import kisen.usi.UsiPlayer;
import kisen.usi.Watchdog;
import org.jspecify.annotations.Nullable;

/**
 * Plays one game after another, as one of the {@code -concurrency} that run at once. It touches
 * neither the journal nor the console.
 */
final class Slot {
  private final TournamentConfig config;
  private final OpeningSequence openings;
  private final Roster roster;
  private final Dispatch dispatch;
  private final Watchdog watchdog;
  private final StopSignal interrupt;
  private final ZoneId zone = ZoneId.systemDefault();

  private volatile @Nullable Game game;
  private long gameStartNanos;

  /** The players that have yet to hear that their game is over. */
  private final Queue<Runnable> farewells = new ArrayDeque<>();

  /** A game that has to be played again. */
  private @Nullable Pairing owed;

  Slot(
      TournamentConfig config,
      OpeningSequence openings,
      Roster roster,
      Dispatch dispatch,
      Watchdog watchdog,
      StopSignal interrupt) {
    this.config = config;
    this.openings = openings;
    this.roster = roster;
    this.dispatch = dispatch;
    this.watchdog = watchdog;
    this.interrupt = interrupt;
  }

  /** Returns the game in play. Any thread may ask. */
  @Nullable Game game() {
    return game;
  }

  /**
   * Plays until no game is left. Games run on a supervised thread, which a fault ends, whether it
   * is thrown or leaves that thread blocked for good.
   */
  void run() {
    while (true) {
      try {
        Supervised.run(this::playGames);
        return;
      } catch (PlayerFault fault) {
        Game cutShort = game;
        if (cutShort != null) {
          deliver(cutShort.forfeit(fault), fault.lastLines());
        }
      }
    }
  }

  private void playGames() throws PlayerFault {
    for (Pairing pairing = nextGame(); pairing != null; pairing = nextGame()) {
      gameStartNanos = System.nanoTime();
      var playing =
          new Game(
              pairing,
              openings.forRound(pairing.round()),
              config.rules(),
              roster.player(pairing.sente()),
              roster.player(pairing.gote()),
              OffsetDateTime.now(zone).truncatedTo(ChronoUnit.MILLIS));
      game = playing;
      deliver(playing.play(), List.of());
    }
  }

  private @Nullable Pairing nextGame() {
    boolean hasPlayed = !farewells.isEmpty();
    while (!farewells.isEmpty()) {
      farewells.remove().run();
    }
    if (hasPlayed && !config.pause().isZero() && dispatch.hasMore()) {
      interrupt.await(config.pause());
    }
    Pairing pairing = owed != null && dispatch.isOpen() ? owed : dispatch.nextGame();
    if (pairing != null && owed == null) {
      dispatch.tell(new News.Started(pairing));
    }
    owed = null;
    return pairing;
  }

  private void deliver(GameRecord record, List<String> lastLines) {
    game = null;
    for (Side side : Side.values()) {
      UsiPlayer player = roster.player(record.pairing().engine(side));
      farewells.add(() -> player.gameOver(record.outcome(), side));
    }
    Ending ending = record.outcome().ending();
    if (ending == Ending.DISCONNECT) {
      interrupt.awaitLateSignal();
    }
    if (ending == Ending.TIME_FORFEIT && watchdog.wasPausedSince(gameStartNanos)) {
      owed = record.pairing();
      dispatch.tell(
          new News.Warning(
              "kisen was frozen during game " + owed.number() + ", so it is played again."));
    } else {
      dispatch.tell(new News.Finished(record, lastLines));
    }
  }
}
