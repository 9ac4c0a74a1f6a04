package kisen.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import kisen.game.GameRecord;
import kisen.game.TimeControl;
import kisen.report.ConsoleOptions.ConsoleFormat;
import kisen.shogi.Ending;
import kisen.shogi.Outcome;
import kisen.shogi.Side;
import kisen.stats.Sprt;
import kisen.text.Terminal;
import kisen.tournament.Match;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleReportTest {
  /** The first row of stats/pentanomial.tsv, which gives the expected Elo, LOS and LLR. */
  private static final String PAIRS = "ll ll ll ll ld wl wl wl wl wl wl lw dd wd dw ww ww ww ww ww";

  private final Match match = new Match();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private ConsoleOptions options = ConsoleOptions.DEFAULT;
  private boolean interactive;
  private boolean complete = true;
  private int replayed;

  @Test
  void followsFastchess() {
    match.rounds = 20;
    match.sprt = new Sprt(-1.75, 0.25, 0.05, 0.05, Sprt.Model.NORMALIZED);

    assertThat(play(PAIRS))
        .endsWith(
            """
            Started game 40 of 40 (base vs dev)
            Finished game 40 (base vs dev): 0-1 {Gote mates}
            --------------------------------------------------
            Results of dev vs base (10+0.1, 1t, 64MB, built-in book):
            Elo: 26.11 +/- 109.88, nElo: 26.54 +/- 107.67
            LOS: 68.55 %, DrawRatio: 40.00 %, PairsRatio: 1.40
            Games: 40, Wins: 19, Losses: 16, Draws: 5, Points: 21.5 (53.75 %)
            Ptnml(0-2): [4, 1, 8, 2, 5], WL/DD Ratio: 7.00
            LLR: 0.02 (0.6%) (-2.94, 2.94) [-1.75, 0.25]
            --------------------------------------------------
            SPRT ([-1.75, 0.25]) has no verdict yet
            Endings: mate 35, repetition 5
            Sente's score: 61.25 % (+22 -13 =5)
            Faults of dev: none
            Faults of base: none
            Total Time: 00:00:40 (hours:minutes:seconds)
            Finished match
            """);
  }

  @Test
  void followsCuteChess() {
    match.sprt = new Sprt(-1.75, 0.25, 0.05, 0.05, Sprt.Model.NORMALIZED);
    options = new ConsoleOptions(ConsoleFormat.CUTECHESS, 0, 15, false, false, null);

    String out = play(PAIRS);

    assertThat(linesWith("Score of", out))
        .containsExactly(
            "Score of dev vs base: 3 - 11 - 1  [0.233] 15",
            "Score of dev vs base: 9 - 16 - 5  [0.383] 30",
            "Score of dev vs base: 19 - 16 - 5  [0.538] 40");
    assertThat(out)
        .contains(
            """
            Elo difference: 26.11 +/- 109.88, LOS: 68.55 %, DrawRatio: 12.50 %
            SPRT: llr 0.02 (0.6%), lbound -2.94, ubound 2.94
            """);
  }

  @Test
  void withoutPairsReportsGameByGame() {
    match.pentanomial = false;

    assertThat(play(PAIRS)).contains("DrawRatio: 12.50 %\n").doesNotContain("Ptnml", "PairsRatio");
  }

  @Test
  void announcesTheVerdict() {
    match.sprt = new Sprt(0, 200, 0.05, 0.05, Sprt.Model.NORMALIZED);

    assertThat(play("ll".repeat(6)))
        .startsWith("Started game 1 (dev vs base)\n")
        .contains("-\nSPRT ([0.00, 200.00]) completed - H0 was accepted\n");
  }

  @Test
  void reportsAtEachIntervalAndOnceAtTheEnd() {
    assertThat(linesWith("Results of", play("wl".repeat(10)))).hasSize(2);
    assertThat(linesWith("Results of", play("wl".repeat(11)))).hasSize(3);
    options = new ConsoleOptions(ConsoleFormat.FASTCHESS, 3, 1, false, false, null);
    assertThat(linesWith("Results of", play("wl".repeat(6)))).hasSize(4);
    options = new ConsoleOptions(ConsoleFormat.FASTCHESS, 0, 1, false, false, null);
    assertThat(linesWith("Results of", play("wl".repeat(10)))).hasSize(1);
  }

  @Test
  void aResumeIsSilentAboutOldGamesAndEndsAsTheWholeRunWould() {
    options = new ConsoleOptions(ConsoleFormat.CUTECHESS, 10, 1, true, false, null);
    String whole = play(PAIRS);
    replayed = 13;

    assertThat(play(PAIRS)).isEqualTo(whole.substring(whole.indexOf("Started game 14")));
  }

  @Test
  void anInterruptedRunIsNotFinished() {
    complete = false;

    assertThat(play("w")).contains("Games: 0,").doesNotContain("Finished match");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "w", "ww", "ll", "dd", "wl", "ww ww ww ww ww ww"})
  void showsNoNonNumberAndNoEmptyLine(String results) {
    match.sprt = new Sprt(0, 5, 0.05, 0.05, Sprt.Model.NORMALIZED);
    String two = play(results);
    match.sprt = null;
    match.names = List.of("a", "b", "c");

    assertThat(two + play(results)).doesNotContain("NaN", "Infinity", "-0.00", "\n\n");
  }

  @Test
  void wordsThatWorkersCountAreOnlyOnFinishedLines() {
    var games = new ArrayList<GameRecord>();
    var reasons = new ArrayList<>(List.of("disconnect", "stalls", "on time", "illegal"));
    for (Ending ending : Ending.values()) {
      var outcome = new Outcome(ending, ending.isDraw() ? null : Side.SENTE);
      games.add(match.game(games.size() + 1, outcome));
      reasons.add(outcome.reason());
    }

    String out = play(games).replaceAll("Finished game .*\n", "");

    assertThat(out)
        .doesNotContain(reasons)
        .contains("Faults of dev: perpetual check 1, flag fall 1, hang 1\n")
        .contains("Faults of base: foul move 1, false declaration 1, crash 1\n");
  }

  @Test
  void givesTheRepeatsAndTheEffectiveCount() {
    match.timeControl = new TimeControl.Nodes(100);
    match.options = List.of();
    match.bookSize = 2;

    assertThat(play("ww ll ww"))
        .contains("(100 nodes, built-in book)", "Repeated pairs: 1, effective count: 1.8\n");
  }

  @Test
  void showsLatency() {
    options = new ConsoleOptions(ConsoleFormat.FASTCHESS, 10, 1, true, false, null);

    assertThat(linesWith("Latency", play("w")))
        .containsExactly(
            "Latency of dev: mean 2.50 ms, max 2.50 ms, moves 1",
            "Latency of base: unknown, as it has reported no time");
  }

  @Test
  void ranksManyEnginesAndCrossesTheirScores() {
    match.names = List.of("weak", "strong", "middle");
    options = new ConsoleOptions(ConsoleFormat.FASTCHESS, 0, 1, false, false, null);

    // Odds of 3 to 1 are 190.85 Elo, and two such steps are odds of 9 to 1.
    String out = play("ll ll ww  ll ll ww  ll ll ww  ll wl wl  wl wd dl");

    assertThat(linesWith("%", out).subList(0, 3).stream().map(line -> line.substring(0, 41)))
        .containsExactly(
            "   1 strong                        190.85",
            "   2 middle                          0.00",
            "   3 weak                         -190.85");
    assertThat(out)
        .contains(
            """
            Rank Name        1      2      3
               1 strong      -   75.0   90.0
               2 middle   25.0      -   75.0
               3 weak     10.0   25.0      -
            """);
  }

  @Test
  void japaneseNamesKeepTheColumnsInLine() {
    match.names = List.of("やねうら王", "b", "c");

    assertThat(play("wl wl wl")).contains("1 やねうら王      -   50.0", "2 b            50.0      -");
  }

  @Test
  void aLargeFieldGetsNoCrossTable() {
    match.names = IntStream.range(0, 33).mapToObj(i -> "e" + i).toList();

    assertThat(play("wl"))
        .contains("For the cross table, use kisen report")
        .doesNotContain("Cross");
  }

  @Test
  void onlyATerminalGetsTheStatusLine() {
    play("ww");
    assertThat(err.toString(UTF_8)).isEmpty();

    interactive = true;
    assertThat(play("ww")).doesNotContain("\r");
    assertThat(err.toString(UTF_8)).startsWith("\r").contains("Games: 1, ").endsWith("\r");
  }

  private static List<String> linesWith(String text, String out) {
    return out.lines().filter(line -> line.contains(text)).toList();
  }

  private String play(String results) {
    return play(match.games(results));
  }

  private String play(List<GameRecord> games) {
    var out = new ByteArrayOutputStream();
    var terminal =
        new Terminal(new PrintStream(out), new PrintStream(err), UTF_8, interactive, () -> false);
    var standings = match.standings();
    var report = new ConsoleReport(standings, null, options, terminal);
    for (GameRecord game : games) {
      standings.add(game);
      if (standings.games() <= replayed) {
        report.gameFinished(game);
      } else {
        report.gameStarted(game.pairing());
        report.gameFinished(game);
        report.flush();
      }
    }
    report.finish(complete, List.of());
    return out.toString(UTF_8).replace(System.lineSeparator(), "\n");
  }
}
