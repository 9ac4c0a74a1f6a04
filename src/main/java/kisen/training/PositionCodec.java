package kisen.training;

import java.io.IOException;
import java.util.List;
import kisen.shogi.Move;
import kisen.shogi.Outcome;
import kisen.shogi.Position;
import kisen.text.Bytes;
import kisen.training.TrainingRecord.Step;

/** What PSV and hcpe share: a position, the mover's score and the move, and then what differs. */
abstract class PositionCodec extends Codec {
  final PositionUnpacker unpacker;
  private final PositionPacker packer;
  private final MoveCode moves;

  PositionCodec(PositionCode positions, MoveCode moves) {
    packer = new PositionPacker(positions);
    unpacker = new PositionUnpacker(positions);
    this.moves = moves;
  }

  @Override
  public final void write(LabelledGame game, Bytes out) {
    Position position = game.before(0);
    packer.start(position);
    for (int ply = 0; ply < game.chosen().length(); ply++) {
      if (game.chosen().get(ply)) {
        packer.write(out);
        out.littleEndian(game.label(ply), 2).littleEndian(moves.encode(game.move(ply)), 2);
        writeRest(position, game.game().outcome(), out);
      }
      packer.make(game.move(ply));
    }
  }

  abstract void writeRest(Position position, Outcome outcome, Bytes out);

  /** Tools that rescore or shuffle positions may leave 0 for the move. */
  @Override
  final TrainingRecord read(RecordInput in) throws IOException {
    unpacker.read(in);
    int score = in.i16();
    int move = in.u16();
    return readRest(in, List.of(new Step(move == 0 ? Move.NONE : moves.decode(move), score, true)));
  }

  abstract TrainingRecord readRest(RecordInput in, List<Step> step) throws IOException;
}
