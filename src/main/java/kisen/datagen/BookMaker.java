package kisen.datagen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import kisen.book.RandomPlies;
import kisen.error.RunFailedException;
import kisen.game.HashCounter;
import kisen.game.PlayerFault;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import kisen.tournament.StopSignal;
import kisen.usi.EngineConfig;
import kisen.usi.EngineHost;

/**
 * Finds distinct random positions that an engine scores as level. Verdicts are taken in the order
 * of the candidates, so a deterministic engine gives the same book on any number of cores.
 */
public final class BookMaker {
  private static final String DOING = "as the judge";
  private static final int MAX_BATCH = 200;

  /** A small book gets small batches, so that a slow judge searches few positions in vain. */
  private static final int MIN_BATCHES = 50;

  /** After so many in a row of each kind, waiting longer would be of no use. */
  private static final int MAX_REPEATS = 100_000;

  private static final int MAX_REJECTED = 2000;
  private static final int MAX_UNSCORED = 20;

  /** So many positions show whether the starting book is lopsided. */
  private static final int SAMPLE = 31;

  /** Random plies alone move the median score by up to this many centipawns. */
  private static final int USUAL_DRIFT = 200;

  /** A prime above any book's size: steps of it visit each opening once, and far apart. */
  private static final long STRIDE = 2_654_435_761L;

  private final EngineConfig engine;
  private final BookRecipe recipe;
  private final Listener listener;
  private final RandomPlies random;
  private final HashCounter seen = new HashCounter(Long.MAX_VALUE);
  private long drawn;
  private int repeats;
  private int rejected;
  private int unscored;
  private long judged;
  private int kept;

  /** Hears of the work, on the thread that started it. */
  public interface Listener {
    /** Takes the SFENs of some more openings, perhaps none, and the totals so far. */
    void found(List<String> sfens, int kept, long judged);
  }

  public BookMaker(EngineConfig engine, BookRecipe recipe, Listener listener) {
    this.engine = engine;
    this.recipe = recipe;
    this.listener = listener;
    random = new RandomPlies(recipe.from(), recipe.plies(), recipe.seed());
  }

  /**
   * Makes the book with so many copies of the engine, and tells whether it was not stopped.
   *
   * @throws RunFailedException if the engine fails, or no more openings can be found
   */
  public boolean run(int copies, Consumer<String> warn, StopSignal stop) {
    return EngineWork.run(
        engine,
        DOING,
        stop,
        watchdog -> {
          try (var judges = new JudgePool(engine, EngineHost.plain(watchdog, warn), copies)) {
            if (recipe.from() != null) {
              checkMedian(judges, warn);
            }
            checkCenter(judges, warn);
            collect(judges, 2 * copies);
          }
        });
  }

  /** Fairy-Stockfish 11, for one, gives the side to move some 200 centipawns in any position. */
  private void checkCenter(JudgePool judges, Consumer<String> warn) throws PlayerFault {
    Score even = judges.submit(List.of(Position.start())).searches().get(0).score();
    if (even != null && recipe.center() == 0 && !isLevel(even)) {
      warn.accept(
          "The judge scores even the start position at %s, outside the window. For level openings, add --center %s."
              .formatted(even.value(), even.value()));
    }
  }

  /** From a handicap, hardly any position is level, and the search for one would take long. */
  private void checkMedian(JudgePool judges, Consumer<String> warn) throws PlayerFault {
    var plies = new RandomPlies(recipe.from(), recipe.plies(), recipe.seed());
    List<Position> sample =
        LongStream.range(0, SAMPLE)
            .mapToObj(draw -> plies.next(draw * STRIDE))
            .filter(Objects::nonNull)
            .toList();
    List<Score> scores =
        judges.submit(sample).searches().stream()
            .map(SearchInfo::score)
            .filter(score -> score != null && score.unit() == Score.Unit.CENTIPAWNS)
            .sorted(Comparator.comparingInt(Score::value))
            .toList();
    int median = scores.isEmpty() ? recipe.center() : scores.get(scores.size() / 2).value();
    if (Math.abs((long) median - recipe.center()) > recipe.window() + USUAL_DRIFT) {
      String advice =
          "The median score of the first %s positions is %s, far outside the window. For openings like those, add --center %s."
              .formatted(scores.size(), median, median);
      if (scores.stream().noneMatch(this::isLevel)) {
        throw new RunFailedException(advice);
      }
      warn.accept(advice);
    }
  }

  private void collect(JudgePool judges, int batchesAhead) throws PlayerFault {
    Queue<JudgePool.Batch> pending = new ArrayDeque<>();
    while (kept < recipe.count()) {
      while (pending.size() < batchesAhead && repeats < MAX_REPEATS) {
        pending.add(judges.submit(candidates()));
      }
      if (pending.isEmpty()) {
        throw new RunFailedException(
            "There are no more distinct positions. Raise --plies or --window, or lower --count.");
      }
      weigh(pending.remove());
    }
  }

  private List<Position> candidates() {
    int size = Math.min(MAX_BATCH, 1 + recipe.count() / MIN_BATCHES);
    var positions = new ArrayList<Position>();
    while (positions.size() < size && repeats < MAX_REPEATS) {
      Position position = random.next(drawn++ * STRIDE);
      if (position != null && seen.isNew(position.hash())) {
        positions.add(position);
        repeats = 0;
      } else {
        repeats++;
      }
    }
    return positions;
  }

  private void weigh(JudgePool.Batch batch) throws PlayerFault {
    List<SearchInfo> searches = batch.searches();
    var level = new ArrayList<String>();
    for (int i = 0; i < searches.size() && kept < recipe.count(); i++) {
      Score score = searches.get(i).score();
      judged++;
      unscored = score == null ? unscored + 1 : 0;
      if (score != null && !score.isBound() && isLevel(score)) {
        level.add(Sfen.format(batch.positions().get(i)));
        kept++;
        rejected = 0;
      } else {
        rejected++;
      }
    }
    listener.found(level, kept, judged);
    if (unscored >= MAX_UNSCORED) {
      throw EngineWork.failure(engine, DOING, "gives no score. Let it search for longer.");
    }
    if (rejected >= MAX_REJECTED) {
      throw new RunFailedException(
          "None of the last " + MAX_REJECTED + " positions was level. Raise --window.");
    }
  }

  private boolean isLevel(Score score) {
    return score.unit() == Score.Unit.CENTIPAWNS
        && Math.abs((long) score.value() - recipe.center()) <= recipe.window();
  }
}
