package kisen.training;

import static kisen.export.Samples.SENTE_WINS;
import static kisen.export.Samples.game;
import static kisen.export.Samples.ply;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.LongStream;
import kisen.game.GameRecord;
import kisen.game.Score;
import kisen.shogi.Ending;
import kisen.shogi.Outcome;
import kisen.shogi.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionSelectorTest {
  /** Ply 2 captures in check, ply 6 captures, and plies 3 and 4 have no exact score. */
  private static GameRecord sample(Outcome outcome, String lastMove) {
    return game(
        "startpos moves 7g7f",
        outcome,
        ply("3c3d", Score.centipawns(-100)),
        ply("8h3c+", Score.centipawns(101)),
        ply("2b3c", Score.centipawns(-101)),
        ply("2g2f", null),
        ply("8c8d", Score.centipawns(5).asBound()),
        ply("2f2e", Score.mated(9)),
        ply("3c9i+", Score.centipawns(0)),
        ply(lastMove, Score.centipawns(100)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
              | 0 | false | false | {0, 1, 2, 5, 6, 7} | dropped 2: 2 unscored
          100 | 0 | false | false | {0, 6, 7}          | dropped 5: 2 unscored, 3 beyond the score
              | 3 | false | false | {2, 5, 6, 7}       | dropped 4: 2 unscored, 2 too early
              | 0 | true  | false | {0, 1, 5, 6, 7}    | dropped 3: 2 unscored, 1 in check
              | 0 | true  | true  | {0, 1, 5, 7}       | dropped 4: 2 unscored, 1 in check, 1 captures
          """)
  void eachFilterDropsItsOwn(
      Integer maxScore, int minPly, boolean checks, boolean captures, String kept, String dropped) {
    var selector =
        new PositionSelector(
            new PositionFilter(null, maxScore, minPly, checks, captures, 0), false, 0);

    assertThat(selector.choose(sample(SENTE_WINS, "1g1f"))).hasToString(kept);
    assertThat(selector.droppedInWords()).isEqualTo(dropped);
  }

  @Test
  void faultyAndRepeatedGamesGiveNothing() {
    var selector = new PositionSelector(PositionFilter.NONE, false, 0);
    GameRecord good = sample(SENTE_WINS, "1g1f");

    assertThat(
            selector.choose(sample(Outcome.win(Side.SENTE, Ending.TIME_FORFEIT), "1g1f")).isEmpty())
        .isTrue();
    assertThat(selector.choose(good).cardinality()).isEqualTo(6);
    assertThat(selector.choose(good).cardinality()).as("for a second output").isEqualTo(6);
    assertThat(selector.choose(sample(SENTE_WINS, "1g1f")).isEmpty()).isTrue();
    assertThat(selector.positions()).isEqualTo(6);
    assertThat(selector.dropped()).containsEntry("fault", 8L).containsEntry("repeatedGame", 8L);
  }

  @ParameterizedTest
  @CsvSource({"false, 8", "true, 12"})
  void stopsAtTheLimitOrAtTheEndOfThatGame(boolean endsWithGame, long positions) {
    var selector =
        new PositionSelector(new PositionFilter(8L, null, 0, false, false, 0), endsWithGame, 0);

    for (String move : new String[] {"1g1f", "3g3f", "4g4f"}) {
      selector.choose(sample(SENTE_WINS, move));
    }

    assertThat(selector.positions()).isEqualTo(positions);
    assertThat(selector.isFull()).isTrue();
  }

  @Test
  void aPositionThatCameBeforeIsDropped() {
    var selector =
        new PositionSelector(new PositionFilter(null, null, 0, false, false, 1), false, 0);
    selector.choose(sample(SENTE_WINS, "1g1f"));
    Score level = Score.centipawns(0);

    assertThat(
            selector.choose(
                game(
                    "startpos",
                    SENTE_WINS,
                    ply("7g7f", level),
                    ply("8c8d", level),
                    ply("2g2f", level))))
        .hasToString("{0, 2}");
    assertThat(selector.dropped()).containsEntry("duplicate", 1L);
  }

  @Test
  void aFullMemoryKeepsWhatItKnowsAndSeldomErrs() {
    var seen = new SeenPositions(1);
    long[] hashes = new Random(1).longs(3L << 19).toArray();

    long takenForOld = LongStream.of(hashes).filter(hash -> !seen.isNew(hash)).count();

    assertThat(takenForOld).isLessThan(hashes.length / 1000);
    assertThat(LongStream.of(hashes).limit(1 << 19).anyMatch(seen::isNew)).isFalse();
  }
}
