package kisen.export;

import kisen.game.GameRecord;
import kisen.game.HashCounter;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.shogi.Position;
import kisen.text.Bytes;

/**
 * Writes the positions in which an engine moved and gave an exact score. A game that was lost by a
 * fault says nothing of its positions, and one that repeats another says nothing new.
 */
final class TrainingRenderer implements Renderer {
  private static final int MATE = 32_000;

  /** So many games take 48 MB to remember. A larger book may take more. */
  private static final long MIN_REMEMBERED = 3_000_000;

  private final TrainingFormat format;
  private final PositionPacker packer;
  private final HashCounter seen;

  TrainingRenderer(RunHeading run, TrainingFormat format) {
    this.format = format;
    packer = format.packer();

    seen = new HashCounter(Math.max(MIN_REMEMBERED, run.gamesPerPass()));
  }

  @Override
  public Layout layout() {
    return Layout.binary(format.size());
  }

  @Override
  public void render(GameRecord game, Bytes out) {
    if (!admit(game)) {
      return;
    }
    Position position = game.opening().position();
    packer.start(position);
    for (Ply ply : game.plies()) {
      Score score = ply.info().exactScore();
      if (score != null) {
        packer.write(out);
        out.littleEndian(score.onScale(MATE), 2);
        format.writeRest(position, ply.move(), game.outcome(), out);
      }
      packer.make(ply.move());
    }
  }

  @Override
  public void skip(GameRecord game) {
    admit(game);
  }

  /** Tells whether a game belongs in the data, and remembers it if so. */
  private boolean admit(GameRecord game) {
    return !game.outcome().ending().isFault()
        && seen.isNew(GameRecord.mix(game.movesHash(), game.opening().moves().size()));
  }
}
