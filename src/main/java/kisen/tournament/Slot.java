package kisen.tournament;

import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.IntFunction;
import kisen.book.OpeningSequence;
import kisen.game.Game;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.game.Player;
import kisen.game.PlayerFault;
import kisen.shogi.Ending;
import kisen.shogi.Side;
import kisen.usi.SupervisedThread;
import org.jspecify.annotations.Nullable;

/**
 * Plays one game after another, as one of the {@code -concurrency} that run at once. It touches
 * neither the journal nor the console.
 */
final class Slot {
  private final TournamentConfig config;
  private final OpeningSequence openings;
  private final PlayerFactory factory;
  private final IntFunction<Player> players;
  private final GameQueue queue;

  private final StopSignal interrupt;
  private final ZoneId zone = ZoneId.systemDefault();

  private volatile @Nullable Game game;
  private volatile boolean hasHadAMove;
  private long frozenBeforeGame;

  /** The players that have yet to hear that their game is over. */
  private final Queue<Runnable> pendingGameOvers = new ArrayDeque<>();

  /** A game that has to be played again. */
  private @Nullable Pairing gameToReplay;

  Slot(
      TournamentConfig config,
      OpeningSequence openings,
      PlayerFactory factory,
      IntFunction<Player> players,
      GameQueue queue,
      StopSignal interrupt) {
    this.config = config;
    this.openings = openings;
    this.factory = factory;
    this.players = players;
    this.queue = queue;

    this.interrupt = interrupt;
  }

  /** Returns the game in play. Any thread may ask. */
  @Nullable Game game() {
    return game;
  }

  /** Tells whether its engines have ever got as far as a move. Any thread may ask. */
  boolean hasHadAMove() {
    if (!hasHadAMove) {
      Game playing = game;
      return playing != null && !playing.progress().plies().isEmpty();
    }
    return true;
  }

  /**
   * Plays until no game is left. Games run on a supervised thread, which a fault ends, whether it
   * is thrown or leaves that thread blocked for good.
   */
  void run() {
    while (true) {
      try {
        SupervisedThread.run(this::playGames);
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
      frozenBeforeGame = factory.frozenNanos();
      var playing =
          new Game(
              pairing,
              openings.forRound(pairing.round()),
              config.rules(),
              players.apply(pairing.sente()),
              players.apply(pairing.gote()),
              OffsetDateTime.now(zone).truncatedTo(ChronoUnit.MILLIS));
      game = playing;
      deliver(playing.play(), List.of());
    }
  }

  private @Nullable Pairing nextGame() {
    boolean hasPlayed = !pendingGameOvers.isEmpty();
    while (!pendingGameOvers.isEmpty()) {
      pendingGameOvers.remove().run();
    }
    if (hasPlayed && !config.pause().isZero() && queue.hasMore()) {
      interrupt.await(config.pause());
    }
    Pairing pairing = gameToReplay != null && queue.isOpen() ? gameToReplay : queue.nextGame();
    if (pairing != null && gameToReplay == null) {
      queue.tell(new SlotEvent.Started(pairing));
    }
    gameToReplay = null;
    return pairing;
  }

  private void deliver(GameRecord record, List<String> lastLines) {
    hasHadAMove = hasHadAMove || !record.plies().isEmpty();
    game = null;
    for (Side side : Side.values()) {
      Player player = players.apply(record.pairing().engine(side));
      pendingGameOvers.add(() -> player.gameOver(record.outcome(), side));
    }
    Ending ending = record.outcome().ending();
    if (ending == Ending.DISCONNECT) {
      interrupt.awaitLateSignal();
    }
    if (ending == Ending.TIME_FORFEIT && factory.frozenNanos() > frozenBeforeGame) {
      gameToReplay = record.pairing();
      queue.tell(
          new SlotEvent.Warning(
              "kisen was frozen during game "
                  + gameToReplay.number()
                  + ", so it is played again."));
    } else {
      queue.tell(new SlotEvent.Finished(record, lastLines));
    }
  }
}
