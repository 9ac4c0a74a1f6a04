package kisen.training;

import java.io.IOException;
import java.util.ArrayList;
import kisen.error.RunFailedException;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.text.Bytes;
import kisen.training.LabelledGame.Stretch;
import kisen.training.TrainingRecord.Step;

/**
 * A Stoatpack game: sente's result, the moves from the even start that have no score, the others
 * with sente's score, and four zeros. Each stretch of chosen positions is a record of its own.
 */
final class StoatpackCodec extends Codec {
  private static final int RESULT_SHIFT = 6;

  private final Position even = Position.start();

  @Override
  public void write(LabelledGame game, Bytes out) {
    for (Stretch stretch : game.stretches()) {
      var unscored = new ArrayList<>(game.game().opening().moves());
      for (int ply = 0; ply < stretch.from(); ply++) {
        unscored.add(game.move(ply));
      }
      if (unscored.size() > MAX_PLIES) {
        throw new RunFailedException("spk cannot hold a game of over " + MAX_PLIES + " plies.");
      }
      out.littleEndian(game.game().outcome().halfPoints(Side.SENTE) << RESULT_SHIFT, 1);
      out.littleEndian(unscored.size(), 2);
      unscored.forEach(move -> out.littleEndian(MoveCode.STOAT.encode(move), 2));
      for (int ply = stretch.from(), played = unscored.size(); ply < stretch.to(); ply++) {
        out.littleEndian(MoveCode.STOAT.encode(game.move(ply)), 2);
        out.littleEndian(flipForGote(game.label(ply), played++), 2);
      }
      out.littleEndian(0, 4);
    }
  }

  private static int flipForGote(int score, int pliesPlayed) {
    return pliesPlayed % 2 == 0 ? score : -score;
  }

  @Override
  TrainingRecord read(RecordInput in) throws IOException {
    int first = in.u8();
    require(first % (1 << RESULT_SHIFT) == 0, "it does not begin at the even start");
    var steps = new ArrayList<Step>();
    for (int unscored = in.u16(); unscored > 0; unscored--) {
      steps.add(new Step(MoveCode.STOAT.decode(in.u16()), 0, false));
    }
    for (int move = in.u16(), score = in.i16(); move != 0 || score != 0; ) {
      steps.add(new Step(MoveCode.STOAT.decode(move), flipForGote(score, steps.size()), true));
      requireAnEnd(steps.size());
      move = in.u16();
      score = in.i16();
    }
    require(!steps.isEmpty(), "the game has no move");
    return new TrainingRecord(even.copy(), steps, winner(first >> RESULT_SHIFT, Side.SENTE));
  }
}
