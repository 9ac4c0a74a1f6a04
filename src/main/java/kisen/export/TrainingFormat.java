package kisen.export;

import java.util.List;
import kisen.shogi.Move;
import kisen.shogi.Outcome;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.shogi.Square;
import kisen.text.Bytes;

/**
 * The two layouts of a training position: 32 bytes of position, the score, and then what differs.
 *
 * <p>Each piece has a code on the board, one in hand and one out of play. They are in writing
 * order, for the pawn, lance, knight, silver, gold, bishop and rook. A {@code c} is the bit for
 * gote and a {@code p} the bit for a promoted piece.
 */
enum TrainingFormat {
  /** YaneuraOu's PackedSfenValue. */
  PSV(
      40,
      "10pc 1100pc 1101pc 1110pc 11110c 111110pc 111111pc",
      "00c 1000c 1010c 1100c 1110c 111100c 111110c",
      "010 10010 10110 11010 11011 1111010 1111110") {
    @Override
    void writeRest(Position before, int move, Outcome outcome, Bytes out) {
      out.littleEndian(move, 2);
      out.littleEndian(Math.min(before.moveNumber(), 0xFFFF), 2);
      out.littleEndian((outcome.halfPoints(before.sideToMove()) - 1) & 0xFF, 2);
    }
  },

  /** Apery's HuffmanCodedPosAndEval, which dlshogi reads. */
  HCPE(
      38,
      "10cp 1100cp 1110cp 1101cp 11110c 111110cp 111111cp",
      "00c 1000c 1100c 1010c 1110c 111110c 111111c",
      "010 10010 11010 10110 10111 1111000 1111010") {
    @Override
    void writeRest(Position before, int move, Outcome outcome, Bytes out) {
      int from = Move.isDrop(move) ? Square.COUNT + Move.dropped(move).ordinal() : Move.from(move);
      out.littleEndian(Move.to(move) | (from << 7) | (Move.isPromotion(move) ? 1 << 14 : 0), 2);
      Side winner = outcome.winner();
      out.littleEndian(winner == null ? 0 : winner == Side.SENTE ? 1 : 2, 2);
    }
  };

  private final int size;
  private final String onBoard;
  private final String inHand;
  private final String outOfPlay;

  TrainingFormat(int size, String onBoard, String inHand, String outOfPlay) {
    this.size = size;
    this.onBoard = onBoard;
    this.inHand = inHand;
    this.outOfPlay = outOfPlay;
  }

  /** Returns the number of bytes that each position takes. */
  int size() {
    return size;
  }

  PositionPacker packer() {
    return new PositionPacker(codes(onBoard), codes(inHand), codes(outOfPlay));
  }

  private static List<String> codes(String row) {
    return List.of(row.split(" "));
  }

  /** Writes the move, the result and whatever else follows the score. */
  abstract void writeRest(Position before, int move, Outcome outcome, Bytes out);
}
