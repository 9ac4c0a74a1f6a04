package kisen.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import kisen.book.Opening;
import kisen.book.OpeningsConfig;
import kisen.game.GameRecord;
import kisen.game.GameRules;
import kisen.game.Pairing;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.game.TimeControl;
import kisen.shogi.Ending;
import kisen.shogi.ImpasseRule;
import kisen.shogi.Move;
import kisen.shogi.Outcome;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.text.Bytes;
import kisen.tournament.Run;
import kisen.tournament.Schedule;
import kisen.tournament.Scoring;
import kisen.tournament.TournamentConfig;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;
import kisen.usi.EngineLimits;

/** Runs and games for the tests of the writers. */
final class Samples {
  static final OffsetDateTime START = OffsetDateTime.parse("2026-01-31T12:00:00+09:00");
  static final Run RUN = run("0123456789abcdef", "dev", "base");
  static final PgnOptions PLAIN = new PgnOptions(Set.of(), null, false, false, false);
  static final Outcome SENTE_WINS = Outcome.win(Side.SENTE, Ending.RESIGNATION);

  private Samples() {}

  static Run run(String id, String first, String second) {
    return run(id, first, second, null);
  }

  static Run run(String id, String first, String second, Path book) {
    var engine =
        EngineConfig.of(
            EngineCommand.of("engine", List.of()),
            new TimeControl.Fischer(Duration.ofSeconds(10), Duration.ofMillis(100), 0));
    var config =
        new TournamentConfig(
            List.of(engine, engine),
            new Schedule(2, 0, 100, 2, true, false),
            new OpeningsConfig(book, null, OpeningsConfig.ALL_PLIES, false, 1),
            new GameRules(ImpasseRule.OFF, 512, null, null),
            Scoring.of(true, null, false),
            1,
            Duration.ZERO,
            EngineLimits.DEFAULT,
            null,
            "Test",
            "Here");
    return new Run(id, START, config.withNames(List.of(first, second)), 100, 1);
  }

  static OutputsConfig config(Format format, Path path) {
    return new OutputsConfig(List.of(destination(format, path, true)), PLAIN, false, false);
  }

  static Destination destination(Format format, Path path, boolean append) {
    return new Destination(format, path.getParent(), path.getFileName(), append);
  }

  /** Returns a move that took 1.234 s, with 9 s left, at depth 12. */
  static Ply ply(String move, Score score) {
    var info = new SearchInfo(score, 12, 15, 1234, 5000, 7, 1230, "", List.of());
    return new Ply(Move.parse(move), 1_234_567, 9000, info);
  }

  static GameRecord game(String opening, Outcome outcome, Ply... plies) {
    return game(1, Opening.parse(opening), List.of(plies), outcome, "");
  }

  static GameRecord game(
      long number, Opening opening, List<Ply> plies, Outcome outcome, String note) {
    var pairing = new Pairing(number, (number + 1) / 2, 0, 1);
    return new GameRecord(pairing, opening, START, Duration.ofSeconds(65), plies, outcome, note);
  }

  /** Returns a drawn game of random moves, which stops short of any end by the rules. */
  static GameRecord randomGame(long number, String sfen, int length, Random random) {
    Opening opening = Opening.parse(sfen);
    Position position = opening.position();
    var plies = new ArrayList<Ply>();
    while (plies.size() < length) {
      int[] moves = position.legalMoves();
      int move = moves[random.nextInt(moves.length)];
      position.make(move);
      if (!position.hasLegalMove()) {
        break;
      }
      plies.add(ply(Move.toUsi(move), Score.centipawns(random.nextInt(2001) - 1000)));
    }
    return game(number, opening, plies, Outcome.draw(Ending.MOVE_LIMIT), "");
  }

  static String text(Renderer renderer, GameRecord game) {
    var out = new Bytes();
    renderer.render(game, out);
    return new String(out.array(), 0, out.length(), UTF_8);
  }
}
