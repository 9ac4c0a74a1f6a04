package kisen.training;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Map;
import kisen.shogi.Outcome;
import kisen.shogi.Position;
import kisen.text.Bytes;
import kisen.training.TrainingRecord.Step;

/**
 * An hcpe3 game: its start, the number of moves, the result and the opponent. Then each move has
 * the mover's score and a list of moves with their visits. dlshogi skips one whose list is empty.
 * YaneuraOu's converter does not, so such a move keeps its score.
 */
final class Hcpe3Codec extends Codec {
  /** dlshogi's limits. A longer game takes several records. */
  private static final int MAX_MOVES = 513;

  private static final int MAX_CANDIDATES = 593;

  private final PositionPacker packer = new PositionPacker(PositionCode.HCP);
  private final PositionUnpacker unpacker = new PositionUnpacker(PositionCode.HCP);

  @Override
  public void write(LabelledGame game, Bytes out) {
    for (int from = game.chosen().nextSetBit(0); from >= 0; ) {
      int to = game.chosen().previousSetBit(from + MAX_MOVES - 1) + 1;
      Position position = game.before(from);
      packer.start(position);
      packer.write(out);
      out.littleEndian(to - from, 2).littleEndian(result(game.game().outcome()), 2);
      for (int ply = from; ply < to; ply++) {
        boolean isChosen = game.chosen().get(ply);
        Map<Integer, Integer> visits = isChosen ? Policy.visits(game, ply, position) : Map.of();
        out.littleEndian(MoveCode.APERY.encode(game.move(ply)), 2);
        out.littleEndian(game.label(ply), 2).littleEndian(visits.size(), 2);
        visits.forEach(
            (move, count) ->
                out.littleEndian(MoveCode.APERY.encode(move), 2).littleEndian(count, 2));
        position.make(game.move(ply));
      }
      from = game.chosen().nextSetBit(to);
    }
  }

  private static int result(Outcome outcome) {
    int flag =
        switch (outcome.ending()) {
          case REPETITION -> 4;
          case DECLARATION -> 8;
          case MOVE_LIMIT -> 16;
          default -> 0;
        };
    return resultCode(outcome.winner()) | flag;
  }

  @Override
  TrainingRecord read(RecordInput in) throws IOException {
    unpacker.read(in);
    int count = in.u16();
    int result = in.u16() & 3;
    Position start = unpacker.position(1);
    Position position = start.copy();
    var steps = new ArrayList<Step>();
    while (steps.size() < count) {
      int move = MoveCode.APERY.decode(in.u16());
      int score = in.i16();
      int candidates = in.u16();
      require(candidates <= MAX_CANDIDATES, "a policy has more moves than any position");
      for (int i = 0; i < candidates; i++) {
        TrainingReader.play(position, MoveCode.APERY.decode(in.u16()));
        position.undo();
        in.u16();
      }
      TrainingReader.play(position, move);
      steps.add(new Step(move, score, candidates > 0));
    }
    return new TrainingRecord(start, steps, winner(result));
  }
}
