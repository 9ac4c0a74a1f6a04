package kisen.game;

import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import kisen.book.Opening;
import kisen.shogi.Ending;
import kisen.shogi.Move;
import kisen.shogi.Outcome;
import kisen.shogi.Referee;
import kisen.shogi.Sfen;
import kisen.shogi.Side;
import org.jspecify.annotations.Nullable;

/**
 * Plays one game. After each reply it judges, in this order: the time, the move or declaration, the
 * rules that end a game, the move limit and the scores.
 *
 * <p>It belongs to one thread, though any thread may ask for its {@link #progress}.
 */
public final class Game {
  private final Pairing pairing;
  private final Opening opening;
  private final OffsetDateTime start;
  private final long startNanos = System.nanoTime();
  private final Player[] players;
  private final Clocks clocks;
  private final Referee referee;
  private final Adjudicator adjudicator;

  private volatile Ply[] plies = new Ply[192];
  private volatile int plyCount;

  /** The side whose player was called last, and so is to blame for a fault. */
  private Side called = Side.SENTE;

  private String note = "";

  /** A game that is still being played. */
  public record Progress(Pairing pairing, Opening opening, List<Ply> plies) {}

  public Game(
      Pairing pairing,
      Opening opening,
      GameRules rules,
      Player sente,
      Player gote,
      OffsetDateTime start) {
    this.pairing = pairing;
    this.opening = opening;
    this.start = start;
    players = new Player[] {sente, gote};
    clocks = Clocks.of(sente, gote);
    referee = new Referee(Sfen.parse(opening.sfen()), rules.impasse());
    adjudicator =
        new Adjudicator(rules, referee.position().moveNumber() - 1 + opening.moves().size());
  }

  /**
   * Plays the game to its end.
   *
   * @throws PlayerFault if a player fails, after which {@link #forfeit} gives the record
   */
  public GameRecord play() throws PlayerFault {
    for (int move : opening.moves()) {
      referee.play(move);
    }
    for (Player player : players) {
      player.enter(pairing.number());
    }
    call(Side.SENTE).prepare(Side.SENTE, opening, pairing.senteOptions());
    call(Side.GOTE).prepare(Side.GOTE, opening, pairing.goteOptions());
    call(Side.SENTE).awaitReady();
    call(Side.GOTE).awaitReady();
    Outcome outcome = null;
    while (outcome == null) {
      outcome = playTurn(referee.position().sideToMove());
    }
    return record(outcome);
  }

  /** Ends the game as a loss for the player that failed. */
  public GameRecord forfeit(PlayerFault fault) {
    note = String.valueOf(fault.getMessage());
    return record(Outcome.loss(called, fault.ending()));
  }

  public Progress progress() {
    return new Progress(pairing, opening, plies());
  }

  private @Nullable Outcome playTurn(Side mover) throws PlayerFault {
    Reply reply = call(mover).think(clocks);
    GameClock clock = clocks.get(mover);
    if (!clock.charge(reply.spentNanos())) {
      note =
          "took %s ms where %s ms were allowed"
              .formatted(
                  Math.floorDiv(reply.spentNanos() + 999_999, 1_000_000),
                  clock.allowedNanos() / 1_000_000);
      return Outcome.loss(mover, Ending.TIME_FORFEIT);
    }
    return switch (reply.kind()) {
      case MOVE -> playMove(mover, reply);
      case RESIGNATION -> Outcome.loss(mover, Ending.RESIGNATION);
      case DECLARATION -> declare();
    };
  }

  private @Nullable Outcome playMove(Side mover, Reply reply) throws PlayerFault {
    int move = reply.move();
    Outcome outcome = referee.play(move);
    if (outcome != null && outcome.ending() == Ending.ILLEGAL_MOVE) {
      String sent = move == Move.NONE ? reply.text() : Move.toUsi(move);
      note = "sent \"" + sent + "\", which cannot be played in " + referee.position();
      return outcome;
    }
    add(new Ply(move, reply.spentNanos() / 1000, clocks.get(mover).leftMillis(), reply.info()));
    if (outcome == null) {
      outcome = adjudicator.afterMove(mover, reply.info().exactScore());
    } else if (outcome.ending() == Ending.PERPETUAL_CHECK) {
      note = "repeated a position four times by giving check with every move";
    }
    if (outcome == null) {
      players[0].moved(move);
      players[1].moved(move);
      if (referee.position().isLegal(reply.expected())) {
        call(mover).ponder(reply.expected(), clocks);
      }
    }
    return outcome;
  }

  private Outcome declare() {
    Outcome outcome = referee.declare();
    if (outcome.ending() == Ending.FALSE_DECLARATION) {
      note = "declared a win that it does not have in " + referee.position();
    }
    return outcome;
  }

  private Player call(Side side) {
    called = side;
    return players[side.ordinal()];
  }

  private void add(Ply ply) {
    int count = plyCount;
    if (count == plies.length) {
      plies = Arrays.copyOf(plies, 2 * count);
    }
    plies[count] = ply;
    plyCount = count + 1;
  }

  private List<Ply> plies() {
    int count = plyCount;
    return List.of(Arrays.copyOf(plies, count));
  }

  private GameRecord record(Outcome outcome) {
    Duration duration = Duration.ofMillis((System.nanoTime() - startNanos) / 1_000_000);
    Side loser = outcome.loser();
    FaultEvidence evidence =
        loser != null && outcome.ending().isFault() ? players[loser.ordinal()].evidence() : null;
    return new GameRecord(pairing, opening, start, duration, plies(), outcome, note, evidence);
  }
}
