package kisen.training;

import java.io.IOException;
import java.util.List;
import kisen.shogi.Outcome;
import kisen.shogi.Position;
import kisen.text.Bytes;
import kisen.training.TrainingRecord.Step;

/** An hcpe record ends with who won, and a spare byte. */
final class HcpeCodec extends PositionCodec {
  HcpeCodec() {
    super(PositionCode.HCP, MoveCode.APERY);
  }

  @Override
  void writeRest(Position position, Outcome outcome, Bytes out) {
    out.littleEndian(resultCode(outcome.winner()), 2);
  }

  @Override
  TrainingRecord readRest(RecordInput in, List<Step> step) throws IOException {
    int result = in.u16() & 0xFF;
    return new TrainingRecord(unpacker.position(1), step, winner(result));
  }
}
