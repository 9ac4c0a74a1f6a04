package kisen.training;

import java.io.IOException;
import java.util.List;
import kisen.shogi.Outcome;
import kisen.shogi.Position;
import kisen.text.Bytes;
import kisen.training.TrainingRecord.Step;

/** A PSV record ends with the move number, the mover's result as 1, 0 or −1, and a spare byte. */
final class PsvCodec extends PositionCodec {
  PsvCodec() {
    super(PositionCode.PACKED_SFEN, MoveCode.YANEURAOU);
  }

  @Override
  void writeRest(Position position, Outcome outcome, Bytes out) {
    out.littleEndian(Math.min(position.moveNumber(), 0xFFFF), 2);
    out.littleEndian((outcome.halfPoints(position.sideToMove()) - 1) & 0xFF, 2);
  }

  @Override
  TrainingRecord readRest(RecordInput in, List<Step> step) throws IOException {
    int moveNumber = in.u16();
    byte result = (byte) in.u16();
    Position position = unpacker.position(moveNumber);
    return new TrainingRecord(position, step, winner(result + 1, position.sideToMove()));
  }
}
