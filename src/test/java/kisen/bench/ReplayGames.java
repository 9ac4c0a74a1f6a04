package kisen.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import kisen.shogi.ImpasseRule;
import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.shogi.Referee;
import kisen.shogi.Sfen;
import kisen.shogi.Side;

/** Seeded random games for the replay engine, and the books that lead to them. */
public final class ReplayGames {
  private static final int OPENING_PLIES = 8;

  /** Real games between engines last about 110 plies. */
  private static final int SHORTEST = 60;

  private static final int LONGEST = 160;

  private ReplayGames() {}

  /** Returns lines of the form {@code <sfen> moves <move>...}, each from its own opening. */
  public static List<String> generate(int count, long seed) {
    var random = new Random(seed);
    var openings = new HashSet<Long>();
    var games = new ArrayList<String>();
    while (games.size() < count) {
      Position start = opening(random);
      var line = new StringBuilder(start + " moves");
      // shogitest, the usual peer, hangs on an opening that is in check.
      boolean usable = !start.inCheck() && openings.add(start.hash());
      var referee = new Referee(start, ImpasseRule.OFF);
      for (int left = SHORTEST + random.nextInt(LONGEST - SHORTEST); usable && left > 0; left--) {
        int move = pick(referee.position(), random);
        line.append(' ').append(Move.toUsi(move));
        usable = referee.play(move) == null;
      }
      if (usable) {
        games.add(line.toString());
      }
    }
    return games;
  }

  /** Returns the games' openings. */
  public static List<String> book(List<String> games) {
    return games.stream().map(game -> game.substring(0, game.indexOf(" moves"))).toList();
  }

  /** Writes random openings in the form of OpenBench's shogi books. */
  static void writeFairyBook(Path file, int lines, long seed) throws IOException {
    var random = new Random(seed);
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int i = 0; i < lines; i++) {
        Position position = opening(random);
        String[] fields = Sfen.format(position).split(" ");
        String side = position.sideToMove() == Side.SENTE ? "w" : "b";
        out.write(fields[0] + "[" + fields[2] + "] " + side + " - 5\n");
      }
    }
  }

  private static Position opening(Random random) {
    Position position = Position.start();
    while (position.moveNumber() <= OPENING_PLIES) {
      position.make(pick(position, random));
      if (!position.hasLegalMove()) {
        position = Position.start();
      }
    }
    return position;
  }

  private static int pick(Position position, Random random) {
    int[] moves = position.legalMoves();
    return moves[random.nextInt(moves.length)];
  }
}
