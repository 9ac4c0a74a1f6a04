package kisen.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import kisen.book.Book;
import kisen.book.OpeningSequence;
import kisen.game.FakePlayer;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.game.Player;
import kisen.game.TimeControl;
import kisen.os.MachineLoad;
import kisen.shogi.Ending;
import kisen.shogi.Move;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays tournaments between players that need no process and take no time. */
@Timeout(90)
class TournamentTest implements GameFeed, Notices, PlayerFactory {
  private final Match match = new Match();
  private final StopSignal stop = new StopSignal();
  private final AtomicLong handedOut = new AtomicLong();
  private final AtomicLong frozen = new AtomicLong();
  private final List<GameRecord> scored = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private int gamesToDecide = Integer.MAX_VALUE;
  private Concurrency.Machine machine;
  private Runnable afterEachGame = () -> {};

  /**
   * Gives the turns of the second engine in its n-th game, from 1. The first makes one legal move
   * if it begins.
   */
  private IntFunction<String> turns = game -> "resign";

  private final AtomicInteger gamesOfSecond = new AtomicInteger();

  @ParameterizedTest(name = "in {0} slots")
  @ValueSource(ints = {1, 7, 200})
  void playsEachGameOnce(int concurrency) {
    match.rounds = 50;

    play(concurrency);

    assertThat(numbers())
        .containsExactlyInAnyOrderElementsOf(LongStream.rangeClosed(1, 100).boxed().toList());
  }

  /** The one slot that the run starts with is stuck in its second game until a third begins. */
  @Test
  void slotsThatAreAddedJoinIn() {
    match.rounds = 10;
    match.timeControl = new TimeControl.Nodes(1);
    var twoInPlay = new CompletableFuture<String>();
    turns =
        game -> {
          if (game == 3) {
            twoInPlay.complete("resign");
          }
          return game == 2 ? twoInPlay.join() : "resign";
        };
    var idle =
        new MachineLoad() {
          @Override
          public double busyShare() {
            return 0;
          }

          @Override
          public long freeBytes() {
            return 1000;
          }
        };
    machine = new Concurrency.Machine(1, 1, idle, 1000);

    play(Concurrency.AUTO);

    assertThat(numbers()).hasSize(20).doesNotHaveDuplicates();
  }

  @Test
  void aSlowGameHoldsUpNoOtherSlot() {
    match.rounds = 20;
    var othersDone = new CompletableFuture<String>();
    turns = game -> game == 1 ? othersDone.join() : "resign";
    afterEachGame =
        () -> {
          if (scored.size() == 39) {
            othersDone.complete("resign");
          }
        };

    play(2);

    assertThat(scored).hasSize(40);
  }

  @Test
  void nothingIsScoredOnceTheFeedIsDone() {
    gamesToDecide = 5;

    play(8);

    assertThat(scored).hasSize(5);
  }

  @Test
  void anInterruptEndsAnEndlessRun() {
    afterEachGame = stop::raise;

    play(2);

    assertThat(scored).isNotEmpty();
  }

  @Test
  void fourForfeitsBeforeAMoveAreScoredOnceTheEnginePlays() {
    match.rounds = 3;
    turns = game -> game <= 4 ? "bad" : "resign";

    play(1);

    assertThat(numbers()).containsExactly(1L, 2L, 3L, 4L, 5L, 6L);
    assertThat(warnings).hasSize(4);
  }

  @Test
  void theFifthEndsTheRunAndNoneOfThemIsScored() {
    turns = game -> game == 1 ? "resign" : "bad";

    assertThatThrownBy(() -> play(1)).hasMessageContaining("\"base\" failed in 5 games in a row");

    assertThat(numbers()).containsExactly(1L);
  }

  @Test
  void forfeitsThatAllComeOnOneLaterOpeningAreScored() {
    match.rounds = 3;
    match.gamesPerEncounter = 6;
    turns = game -> game > 6 && game <= 12 ? "bad" : "resign";

    play(1);

    assertThat(numbers()).hasSize(18);
  }

  @ParameterizedTest(name = "frozen: {0}")
  @CsvSource({"true, RESIGNATION", "false, TIME_FORFEIT"})
  void aLossOnTimeIsPlayedAgainOnlyIfKisenWasFrozen(boolean wasFrozen, Ending ending) {
    match.rounds = 1;
    turns =
        game -> {
          frozen.addAndGet(wasFrozen && game == 1 ? 1 : 0);
          return game == 1 ? "resign@20000" : "resign";
        };

    play(1);

    assertThat(numbers()).containsExactly(1L, 2L);
    assertThat(scored.get(0).outcome().ending()).isEqualTo(ending);
  }

  private void play(int concurrency) {
    TournamentConfig config = match.config().withConcurrency(concurrency);
    var openings = new OpeningSequence(Book.load(config.openings()), config.openings(), 1);
    new Tournament(config, new Concurrency(config, 1, machine), openings, this, this, stop)
        .play(
            this,
            game -> {
              scored.add(game);
              afterEachGame.run();
            });
  }

  private List<Long> numbers() {
    return scored.stream().map(game -> game.pairing().number()).toList();
  }

  @Override
  public IntFunction<Player> forSlot(int slot, Consumer<String> warn) {
    List<Player> players =
        List.of(
            new FakePlayer(
                match.timeControl, opening -> Move.toUsi(opening.position().legalMoves()[0])),
            new FakePlayer(
                match.timeControl, opening -> turns.apply(gamesOfSecond.incrementAndGet())));
    return players::get;
  }

  @Override
  public long frozenNanos() {
    return frozen.get();
  }

  @Override
  public synchronized Pairing next() {
    return remaining() > 0 ? match.schedule().pairing(handedOut.incrementAndGet()) : null;
  }

  @Override
  public long remaining() {
    return match.schedule().games() - handedOut.get();
  }

  @Override
  public boolean isDone() {
    return scored.size() >= gamesToDecide;
  }

  @Override
  public void note(String text) {}

  @Override
  public void warn(String text, List<String> quoted) {
    warnings.add(text);
  }
}
