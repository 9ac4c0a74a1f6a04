package kisen.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntFunction;
import kisen.book.OpeningSequence;
import kisen.error.BadInputException;
import kisen.error.RunFailedException;
import kisen.game.Game;
import kisen.game.Player;
import kisen.usi.DaemonThreads;

/**
 * Plays the games of a feed in several slots at once. The thread that calls {@link #play} is the
 * coordinator: it alone calls the listener and the notices.
 */
public final class Tournament {
  private final TournamentConfig config;
  private final OpeningSequence openings;
  private final GameFeed feed;
  private final Notices notices;
  private final StopSignal interrupt;
  private final GameQueue queue;
  private final Queue<Slot> slots = new ConcurrentLinkedQueue<>();
  private final Set<String> warned = ConcurrentHashMap.newKeySet();
  private int busySlots;

  public Tournament(
      TournamentConfig config,
      OpeningSequence openings,
      GameFeed feed,
      Notices notices,
      StopSignal interrupt) {
    this.config = config;
    this.openings = openings;
    this.feed = feed;
    this.notices = notices;
    this.interrupt = interrupt;
    queue = new GameQueue(feed, interrupt);
    busySlots = (int) Math.min(config.concurrency(), feed.remaining());
  }

  /** Returns how many slots have games to play. */
  public int slots() {
    return busySlots;
  }

  /**
   * Plays until the feed is done or has no more games, or until an interrupt. Games that are still
   * being played then are not scored, and their players are left for their owner to end.
   *
   * @throws RunFailedException if the run cannot go on
   */
  public void play(PlayerFactory players, TournamentListener listener) {
    var faults = new FaultWatch(config, notices, listener::gameFinished);
    try {
      for (int i = 0; i < busySlots; i++) {
        int index = i;
        DaemonThreads.start("slot " + (i + 1), () -> runSlot(index, players));
      }
      for (boolean last = false; !last && busySlots > 0 && !feed.isDone(); ) {
        // Games that finished before an interrupt are still taken in.
        last = interrupt.isRaised();
        for (SlotEvent event : queue.collect()) {
          if (!feed.isDone()) {
            takeIn(event, faults, listener);
          }
        }
        if (busySlots == 0) {
          faults.releaseAll();
        }
        listener.flush();
      }
    } finally {
      queue.close();
    }
  }

  /** Returns the games being played. Any thread may ask. */
  public List<Game.Progress> gamesInPlay() {
    var games = new ArrayList<Game.Progress>();
    for (Slot slot : slots) {
      Game game = slot.game();
      if (game != null && queue.isOpen()) {
        games.add(game.progress());
      }
    }
    return games;
  }

  private void runSlot(int index, PlayerFactory factory) {
    try {
      IntFunction<Player> players = factory.forSlot(index, this::warnOnce);
      var slot = new Slot(config, openings, factory, players, queue, interrupt);
      slots.add(slot);
      slot.run();
      queue.tell(new SlotEvent.Idle());
    } catch (RuntimeException | Error e) {
      queue.tell(new SlotEvent.Failed(e));
    }
  }

  /** Every copy of an engine makes the same slips. Any thread may call it. */
  private void warnOnce(String text) {
    if (warned.add(text)) {
      queue.tell(new SlotEvent.Warning(text));
    }
  }

  private void takeIn(SlotEvent event, FaultWatch faults, TournamentListener listener) {
    if (event instanceof SlotEvent.Started started) {
      listener.gameStarted(started.pairing());
    } else if (event instanceof SlotEvent.Finished finished) {
      faults.gameFinished(finished.game(), finished.lastLines());
    } else if (event instanceof SlotEvent.Waiting waiting) {
      waiting.caughtUp().countDown();
    } else if (event instanceof SlotEvent.Warning warning) {
      notices.warn(warning.text());
    } else if (event instanceof SlotEvent.Failed failed) {
      throw runFailure(failed.cause());
    } else {
      busySlots--;
    }
  }

  /** An engine that went missing is no longer the user's bad input once games are under way. */
  private static RuntimeException runFailure(Throwable cause) {
    return cause instanceof RunFailedException || cause instanceof BadInputException
        ? new RunFailedException(String.valueOf(cause.getMessage()), cause)
        : new IllegalStateException(cause);
  }
}
