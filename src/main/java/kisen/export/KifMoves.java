package kisen.export;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Map;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.notation.JapaneseNames;
import kisen.shogi.Move;
import kisen.shogi.Piece;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.text.Bytes;

/**
 * Writes the moves of KIF records, with their times and scores. Encoding Japanese is most of the
 * work, so each word and each move's name is encoded once. Not thread-safe.
 */
final class KifMoves {
  private final Charset charset;
  private final byte[] timeLabel;
  private final byte[] depthLabel;
  private final byte[] nodesLabel;
  private final byte[] scoreLabel;
  private final byte[] mateLabel;
  private final byte[] senteMatesLine;
  private final byte[] goteMatesLine;
  private final byte[] pliesLabel;

  /** The game has some tens of thousands of names in all. */
  private final Map<Integer, byte[]> names = new HashMap<>();

  KifMoves(Charset charset) {
    this.charset = charset;
    timeLabel = "**対局 時間 ".getBytes(charset);
    depthLabel = " 深さ ".getBytes(charset);
    nodesLabel = " ノード数 ".getBytes(charset);
    scoreLabel = " 評価値 ".getBytes(charset);
    mateLabel = "詰".getBytes(charset);
    senteMatesLine = "\n**詰み=先手勝ち".getBytes(charset);
    goteMatesLine = "\n**詰み=後手勝ち".getBytes(charset);
    pliesLabel = "手".getBytes(charset);
  }

  /** Writes a line for each move, and one for the word that ends the game. */
  void write(Scoresheet sheet, String lastWord, Bytes out) {
    Position position = sheet.start();
    long[] totalMicros = new long[2];
    int previous = Move.NONE;
    int number = 1;
    for (Ply ply : sheet.plies()) {
      Side mover = position.sideToMove();
      totalMicros[mover.ordinal()] += ply.spentMicros();
      padded(number++, 4, ' ', out).put(' ').put(name(position, ply.move(), previous));
      times(ply.spentMicros(), totalMicros[mover.ordinal()], out);
      evaluation(ply, mover, out);
      previous = ply.move();
      position.make(previous);
    }
    padded(number, 4, ' ', out).put(' ').put(lastWord.getBytes(charset));
    times(0, totalMicros[sheet.toMove().ordinal()], out);
  }

  /** A name depends on the move, the piece, and whether the last move went to the same square. */
  private byte[] name(Position before, int move, int previous) {
    Piece piece = Move.isDrop(move) ? null : before.pieceAt(Move.from(move));
    boolean sameSquare = previous != Move.NONE && Move.to(previous) == Move.to(move);
    Integer key =
        (move << 5) | (sameSquare ? 16 : 0) | (piece == null ? 0 : piece.type().ordinal());
    byte[] name = names.get(key);
    if (name == null) {
      name = JapaneseNames.kif(before, move, previous).getBytes(charset);
      names.put(key, name);
    }
    return name;
  }

  /** Writes the form {@code ( 0:03/00:01:07)}. */
  private static void times(long micros, long totalMicros, Bytes out) {
    int seconds = (int) (micros / 1_000_000);
    int total = (int) (totalMicros / 1_000_000);
    out.put(' ').put(' ').put(' ').put('(');
    padded(seconds / 60, 2, ' ', out).put(':');
    padded(seconds % 60, 2, '0', out).put('/');
    padded(total / 3600, 2, '0', out).put(':');
    padded(total / 60 % 60, 2, '0', out).put(':');
    padded(total % 60, 2, '0', out).put(')').put('\n');
  }

  /** Writes ShogiGUI's comment, which ShogiHome reads too. The score is from sente's view. */
  private void evaluation(Ply ply, Side mover, Bytes out) {
    SearchInfo info = ply.info();
    Score score = info.score();
    if (score == null) {
      return;
    }
    int tenths = (int) (ply.spentMicros() / 100_000);
    padded(tenths / 600, 2, '0', out.put(timeLabel)).put(':');
    padded(tenths / 10 % 60, 2, '0', out).put('.').number(tenths % 10);
    if (info.depth() != SearchInfo.UNKNOWN) {
      out.put(depthLabel).number(info.depth());
    }
    if (info.nodes() != SearchInfo.UNKNOWN) {
      out.put(nodesLabel).number(info.nodes());
    }
    out.put(scoreLabel);
    if (score.unit() == Score.Unit.CENTIPAWNS) {
      out.number(mover == Side.SENTE ? score.value() : -(long) score.value());
    } else {
      mate((score.unit() == Score.Unit.MATING) == (mover == Side.SENTE), score.value(), out);
    }
    out.put('\n');
  }

  /** ShogiHome does not read ShogiGUI's form of a mate, so a line in its own form follows. */
  private void mate(boolean bySente, int plies, Bytes out) {
    out.put(bySente ? '+' : '-').put(mateLabel);
    if (plies > 0) {
      out.put(' ').number(plies);
    }
    out.put(bySente ? senteMatesLine : goteMatesLine);
    if (plies > 0) {
      out.put(':').number(plies).put(pliesLabel);
    }
  }

  private static Bytes padded(int number, int width, char filler, Bytes out) {
    for (int digits = 1, limit = 10; digits < width; digits++, limit *= 10) {
      if (number < limit) {
        out.put(filler);
      }
    }
    return out.number(number);
  }
}
