package kisen.training;

import java.io.IOException;
import java.util.ArrayList;
import kisen.shogi.Ending;
import kisen.shogi.Outcome;
import kisen.shogi.Position;
import kisen.text.Bytes;
import kisen.training.LabelledGame.Stretch;
import kisen.training.TrainingRecord.Step;

/**
 * A game of YaneuraOu's scripts: its start, each move with the mover's score, the result and its
 * reason. Every move has a score, so each stretch of chosen positions is a record of its own.
 */
final class PackCodec extends Codec {
  private static final int GIVEN_START = 0;
  private static final int EVEN_START = 1;

  /** The result stands where a move would, as its origin and its destination. */
  private static final int BOTH_SQUARES = 0x81;

  private final PositionPacker packer = new PositionPacker(PositionCode.HCP);
  private final PositionUnpacker unpacker = new PositionUnpacker(PositionCode.HCP);
  private final Position even = Position.start();

  @Override
  public void write(LabelledGame game, Bytes out) {
    Outcome outcome = game.game().outcome();
    for (Stretch stretch : game.stretches()) {
      writeStart(game.before(stretch.from()), out);
      for (int ply = stretch.from(); ply < stretch.to(); ply++) {
        out.littleEndian(MoveCode.APERY.encode(game.move(ply)), 2).littleEndian(game.label(ply), 2);
      }
      int result = resultCode(outcome.winner()) * BOTH_SQUARES;
      out.littleEndian(result, 2).littleEndian(reason(outcome.ending()), 1);
    }
  }

  private void writeStart(Position start, Bytes out) {
    if (start.hash() == even.hash() && start.moveNumber() == 1) {
      out.littleEndian(EVEN_START, 1);
    } else {
      packer.start(start);
      packer.write(out.littleEndian(GIVEN_START, 1));
      out.littleEndian(Math.min(start.moveNumber(), 0xFFFF), 2);
    }
  }

  /** A declaration that wins by the 24-point rule wins by the 27-point rule too. */
  private static int reason(Ending ending) {
    return switch (ending) {
      case REPETITION -> 1;
      case MOVE_LIMIT -> 2;
      case ADJUDICATED_DRAW -> 3;
      case DRAWN_DECLARATION -> 11;
      case DECLARATION -> 12;
      case TRY -> 13;
      default -> 0;
    };
  }

  @Override
  TrainingRecord read(RecordInput in) throws IOException {
    int kind = in.u8();
    require(kind == GIVEN_START || kind == EVEN_START, "the kind of start is unknown");
    Position start;
    if (kind == GIVEN_START) {
      unpacker.read(in);
      start = unpacker.position(in.u16());
    } else {
      start = even.copy();
    }
    var steps = new ArrayList<Step>();
    int word = in.u16();
    for (; word != (word & 3) * BOTH_SQUARES; word = in.u16()) {
      steps.add(new Step(MoveCode.APERY.decode(word), in.i16(), true));
      requireAnEnd(steps.size());
    }
    in.u8();
    return new TrainingRecord(start, steps, winner(word & 3));
  }
}
