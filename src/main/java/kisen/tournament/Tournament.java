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
  private final Dispatch dispatch;
  private final FaultWatch faults;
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
    dispatch = new Dispatch(run.config().schedule(), finished, interrupt);
    faults = new FaultWatch(run, notices);
  }

  /**
   * Starts the game threads. Their engines are ended by whoever owns the host's watchdog.
   *
   * @param files each engine's files, which are checked whenever it starts
   * @throws RunFailedException if the games so far leave nothing to learn
   */
  public void startSlots(Lineup lineup, List<EngineFiles> files, EngineHost shared) {
    stopIfOutOfEvidence();
    TournamentConfig config = run.config();
    EngineHost host = shared.withWarnings(this::warnOnce);
    busySlots = (int) Math.min(config.concurrency(), config.schedule().games() - standings.games());
    Pinning pinning = Pinning.plan(config.cpus(), busySlots, lineup.coresPerGame(), notices);
    for (int i = 0; i < busySlots; i++) {
      var roster = new Roster(run, files, host);
      if (i == 0 && pinning.isOff()) {
        lineup.running().forEach(roster::adopt);
      } else if (i == 0) {
        // An engine is pinned by being started from a pinned thread, which these were not.
        lineup.running().values().forEach(UsiEngine::close);
      }
      var slot = new Slot(config, openings, roster, dispatch, host.watchdog(), interrupt);
      slots.add(slot);
      int index = i;
      Daemons.start("slot " + (i + 1), () -> runSlot(slot, index, pinning, host));
    }
  }

  /** Every copy of an engine makes the same slips. Any thread may call it. */
  private void warnOnce(String text) {
    if (warned.add(text)) {
      dispatch.tell(new News.Warning(text));
    }
  }

  private void runSlot(Slot slot, int index, Pinning pinning, EngineHost host) {
    try {
      pinning.pinThisThread(index, host.warn());
      slot.run();
      dispatch.tell(new News.Idle());
    } catch (RuntimeException | Error e) {
      dispatch.tell(new News.Failed(e));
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
    try {
      for (boolean last = false; !last && busySlots > 0 && standings.verdict() == null; ) {
        // Games that finished before an interrupt are still taken in.
        last = interrupt.isRaised();
        for (News news : dispatch.collect()) {
          if (standings.verdict() == null) {
            takeIn(news, journal, listeners);
          }
        }
        journal.flush();
        listeners.forEach(TournamentListener::flush);
      }
    } finally {
      dispatch.close();
    }
  }

  /** Returns the games being played. Any thread may ask. */
  public List<Game.Progress> gamesInPlay() {
    var games = new ArrayList<Game.Progress>();
    for (Slot slot : slots) {
      Game game = slot.game();
      if (game != null && dispatch.isOpen()) {
        games.add(game.progress());
      }
    }
    return games;
  }

  private void takeIn(News news, TournamentListener journal, List<TournamentListener> listeners) {
    if (news instanceof News.Started started) {
      warnOfWrap(started.pairing().round());
      listeners.forEach(listener -> listener.gameStarted(started.pairing()));
    } else if (news instanceof News.Finished finished) {
      GameRecord game = finished.game();
      journal.gameFinished(game);
      standings.add(game);
      listeners.forEach(listener -> listener.gameFinished(game));
      faults.gameFinished(game, finished.lastLines());
      stopIfOutOfEvidence();
    } else if (news instanceof News.Warning warning) {
      notices.warn(warning.text());
    } else if (news instanceof News.Failed failed) {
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
    if (run.config().schedule().isEndless() && standings.isOutOfEvidence()) {
      throw new RunFailedException(
          "A whole pass over the book repeated earlier games move for move, so playing on can"
              + " show nothing. Use a larger book, or a clock.");
    }
  }

  /** An engine that went missing is no longer the user's bad input once games are under way. */
  private static RuntimeException runFailure(Throwable cause) {
    return cause instanceof RunFailedException || cause instanceof BadInputException
        ? new RunFailedException(String.valueOf(cause.getMessage()), cause)
        : new IllegalStateException(cause);
  }
}
