package kisen.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import kisen.book.OpeningSequence;
import kisen.error.BadInputException;
import kisen.error.RunFailedException;
import kisen.game.Game;
import kisen.game.GameRecord;
import kisen.usi.Daemons;
import kisen.usi.EngineFiles;
import kisen.usi.EngineHost;
import kisen.usi.UsiEngine;

/**
 * Plays the games of a run that are still missing. The thread that calls {@link #play} is the
 * coordinator: it alone touches the journal, the standings and the listeners.
 */
public final class Tournament {
  private final Run run;
  private final OpeningSequence openings;
  private final Standings standings;
  private final Notices notices;
  private final StopSignal interrupt;
  private final GameQueue queue;

  private final List<Slot> slots = new CopyOnWriteArrayList<>();
  private final Set<String> warned = ConcurrentHashMap.newKeySet();
  private int busySlots;
  private boolean warnedOfWrap;

  /** Sets up a run whose finished games are in the standings, and have the given numbers. */
  public Tournament(
      Run run,
      OpeningSequence openings,
      Standings standings,
      GameNumbers finished,
      Notices notices,
      StopSignal interrupt) {
    this.run = run;
    this.openings = openings;
    this.standings = standings;
    this.notices = notices;
    this.interrupt = interrupt;
    queue = new GameQueue(run.config().schedule(), finished, interrupt);
  }

  /**
   * Starts the game threads. Their engines are ended by whoever owns the host's watchdog.
   *
   * @param files each engine's files, which are checked whenever it starts
   * @throws RunFailedException if the games so far leave nothing to learn
   */
  public void startSlots(Preflight preflight, List<EngineFiles> files, EngineHost shared) {
    stopIfOutOfEvidence();
    TournamentConfig config = run.config();
    EngineHost host = shared.withWarnings(this::warnOnce);
    busySlots = (int) Math.min(config.concurrency(), config.schedule().games() - standings.games());
    Pinning pinning = Pinning.plan(config.cpus(), busySlots, preflight.coresPerGame(), notices);
    for (int i = 0; i < busySlots; i++) {
      var pool = new EnginePool(run, files, host);
      if (i == 0 && pinning.isOff()) {
        preflight.running().forEach(pool::adopt);
      } else if (i == 0) {
        // An engine is pinned by being started from a pinned thread, which these were not.
        preflight.running().values().forEach(UsiEngine::close);
      }
      var slot = new Slot(config, openings, pool, queue, host.watchdog(), interrupt);
      slots.add(slot);
      int index = i;
      Daemons.start("slot " + (i + 1), () -> runSlot(slot, index, pinning, host));
    }
  }

  /** Every copy of an engine makes the same slips. Any thread may call it. */
  private void warnOnce(String text) {
    if (warned.add(text)) {
      queue.tell(new SlotEvent.Warning(text));
    }
  }

  private void runSlot(Slot slot, int index, Pinning pinning, EngineHost host) {
    try {
      pinning.pinThisThread(index, host.warn());
      slot.run();
      queue.tell(new SlotEvent.Idle());
    } catch (RuntimeException | Error e) {
      queue.tell(new SlotEvent.Failed(e));
    }
  }

  /**
   * Takes in the slots' games until the run is complete or interrupted. Games that are still being
   * played then are not scored.
   *
   * @param journal hears of each game first, since a resume reads nothing else: a game that was
   *     reported but not saved would be played again, perhaps with another result
   * @throws RunFailedException if the run cannot go on
   */
  public void play(TournamentListener journal, List<TournamentListener> listeners) {
    var faults = new FaultWatch(run.config(), notices, game -> score(game, journal, listeners));
    try {
      for (boolean last = false; !last && busySlots > 0 && !standings.hasSprtEnded(); ) {
        // Games that finished before an interrupt are still taken in.
        last = interrupt.isRaised();
        for (SlotEvent news : queue.collect()) {
          if (!standings.hasSprtEnded()) {
            takeIn(news, faults, listeners);
          }
        }
        if (busySlots == 0) {
          faults.releaseAll();
        }
        journal.flush();
        listeners.forEach(TournamentListener::flush);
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

  private void score(
      GameRecord game, TournamentListener journal, List<TournamentListener> listeners) {
    journal.gameFinished(game);
    standings.add(game);
    listeners.forEach(listener -> listener.gameFinished(game));
  }

  private void takeIn(SlotEvent news, FaultWatch faults, List<TournamentListener> listeners) {
    if (news instanceof SlotEvent.Started started) {
      warnOfWrap(started.pairing().round());
      listeners.forEach(listener -> listener.gameStarted(started.pairing()));
    } else if (news instanceof SlotEvent.Finished finished) {
      faults.gameFinished(finished.game(), finished.lastLines());
      stopIfOutOfEvidence();
    } else if (news instanceof SlotEvent.Warning warning) {
      notices.warn(warning.text());
    } else if (news instanceof SlotEvent.Failed failed) {
      throw runFailure(failed.cause());
    } else {
      busySlots--;
    }
  }

  private void warnOfWrap(long round) {
    if (!warnedOfWrap && openings.wrapsAt(round)) {
      warnedOfWrap = true;
      notices.warn(
          "Round %s is past the end of the book's %s openings, so the book starts over."
              .formatted(round, run.bookSize()));
    }
  }

  private void stopIfOutOfEvidence() {
    if (run.config().schedule().isEndless()
        && !standings.hasSprtEnded()
        && standings.repeats().hasStoppedGrowing()) {
      throw new RunFailedException(
          "The games keep repeating earlier ones move for move, so playing on can show nothing more."
              + " Use a larger book, or engines that vary their play.");
    }
  }

  /** An engine that went missing is no longer the user's bad input once games are under way. */
  private static RuntimeException runFailure(Throwable cause) {
    return cause instanceof RunFailedException || cause instanceof BadInputException
        ? new RunFailedException(String.valueOf(cause.getMessage()), cause)
        : new IllegalStateException(cause);
  }
}
