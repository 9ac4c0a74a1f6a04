package kisen.run;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.tournament.GameFeed;
import kisen.tournament.GameNumbers;
import kisen.tournament.Schedule;
import kisen.tournament.Standings;
import kisen.tournament.TournamentListener;
import org.jspecify.annotations.Nullable;

/** Hands out the games of a source that the journal lacks. Thread-safe. */
final class SourceFeed implements GameFeed, TournamentListener {
  private final GameSource source;
  private final Standings standings;
  private final Schedule schedule;
  private final GameNumbers taken = new GameNumbers();

  /** By number, the games whose partners are taken. They must match those, even after a resume. */
  private final Map<Long, Pairing> due = new HashMap<>();

  private BooleanSupplier isWindingDown = () -> false;

  SourceFeed(GameSource source, Standings standings) {
    this.source = source;
    this.standings = standings;
    schedule = standings.config().schedule();
  }

  @Override
  public synchronized @Nullable Pairing next() {
    long number = taken.next();
    if (remaining() == 0 || (isWindingDown.getAsBoolean() && !wouldCompleteAPair(number))) {
      return null;
    }
    taken.add(number);
    Pairing pairing = due.get(number);
    return take(pairing != null ? pairing : source.choose(number));
  }

  /** From then on, hands out only the games that let those already taken count. */
  synchronized void windDownWhen(BooleanSupplier condition) {
    isWindingDown = condition;
  }

  /** A gap that a stop has left holds up all later pairs. */
  private boolean wouldCompleteAPair(long number) {
    return due.containsKey(number) || number <= taken.size();
  }

  private Pairing take(Pairing pairing) {
    if (schedule.playsPairs() && due.remove(pairing.number()) == null) {
      due.put(Pairing.partnerOf(pairing.number()), pairing.partner(schedule.swap()));
    }
    return pairing;
  }

  @Override
  public synchronized long remaining() {
    return schedule.games() - taken.size();
  }

  @Override
  public boolean learns() {
    return source.learns();
  }

  @Override
  public boolean isDone() {
    return standings.hasEnded();
  }

  /** Tells whether a game is in the journal or in play. */
  synchronized boolean isTaken(long number) {
    return taken.contains(number);
  }

  @Override
  public synchronized void gameFinished(GameRecord game) {
    if (taken.add(game.pairing().number())) {
      take(game.pairing());
    }
  }
}
