package kisen.export;

import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import kisen.text.Bytes;

/** Writes each game's final position as a bare SFEN, the one form that all shogi tools read. */
final class EpdRenderer implements Renderer {
  @Override
  public Layout layout() {
    return new Layout("", "", "\n", "", 1);
  }

  @Override
  public void render(GameRecord game, Bytes out) {
    Position position = game.opening().position();
    for (Ply ply : game.plies()) {
      position.make(ply.move());
    }
    out.put(Sfen.format(position)).put('\n');
  }
}
