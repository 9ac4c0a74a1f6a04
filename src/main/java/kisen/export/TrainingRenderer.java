package kisen.export;

import java.util.BitSet;
import kisen.game.GameRecord;
import kisen.text.Bytes;
import kisen.training.Codec;
import kisen.training.LabelledGame;
import kisen.training.PositionSelector;
import kisen.training.TrainingFormat;

/** Writes the positions that a selector chooses. */
final class TrainingRenderer implements Renderer {
  private final TrainingFormat format;
  private final Codec codec;
  private final PositionSelector selector;
  private final double scale;

  TrainingRenderer(TrainingFormat format, PositionSelector selector, double scale) {
    this.format = format;
    this.selector = selector;
    this.scale = scale;
    codec = format.codec();
  }

  @Override
  public Layout layout() {
    return Layout.of(format);
  }

  @Override
  public void render(GameRecord game, Bytes out) {
    BitSet chosen = selector.choose(game);
    if (!chosen.isEmpty()) {
      codec.write(new LabelledGame(game, chosen, scale), out);
    }
  }

  @Override
  public void skip(GameRecord game) {
    selector.choose(game);
  }
}
