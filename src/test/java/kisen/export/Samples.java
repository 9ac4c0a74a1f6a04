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
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.shogi.Ending;
import kisen.shogi.Move;
import kisen.shogi.Outcome;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.text.Bytes;

/** Runs and games for the tests of the writers. */
public final class Samples {
  static final OffsetDateTime START = OffsetDateTime.parse("2026-01-31T12:00:00+09:00");
  static final RunHeading RUN = run("0123456789abcdef", "dev", "base");
  static final PgnOptions PLAIN = new PgnOptions(Set.of(), null, false, false, false);
  public static final Outcome SENTE_WINS = Outcome.win(Side.SENTE, Ending.RESIGNATION);

  private Samples() {}

  static RunHeading run(String id, String first, String second) {
    return new RunHeading(
        id, START, "Test", "Here", List.of(first, second), List.of("10+0.1", "10+0.1"), 200);
  }

  static OutputsConfig config(OutputFormat format, Path path) {
    return new OutputsConfig(
        List.of(new Destination(format, path, true)), PLAIN, false, false, false);
  }

  /** Returns a move that took 1.234 s, with 9 s left, at depth 12. */
  public static Ply ply(String move, Score score) {
    var info = new SearchInfo(score, 12, 15, 1234, 5000, 7, 1230, "", List.of());
    return new Ply(Move.parse(move), 1_234_567, 9000, info);
  }

  public static GameRecord game(String opening, Outcome outcome, Ply... plies) {
    return game(1, Opening.parse(opening), List.of(plies), outcome, "");
  }

  static GameRecord game(
      long number, Opening opening, List<Ply> plies, Outcome outcome, String note) {
    var pairing = new Pairing(number, (number + 1) / 2, 0, 1);
    return new GameRecord(pairing, opening, START, Duration.ofSeconds(65), plies, outcome, note);
  }

  /** Returns a drawn game of random moves, which stops short of any end by the rules. */
  public static GameRecord randomGame(long number, String sfen, int length, Random random) {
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
