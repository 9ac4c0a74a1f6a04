package kisen.export;

import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.notation.CsaNames;
import kisen.shogi.Handicap;
import kisen.shogi.Piece;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.shogi.Square;
import kisen.text.Bytes;
import kisen.text.Printable;
import kisen.text.Times;

/** Writes games as CSA V2.2, in ASCII, since readers of that version disagree on the encoding. */
final class CsaRenderer implements Renderer {
  /** dlshogi takes exactly this score for a mate, so the distance is lost. */
  private static final int MATE = 100_000;

  private final RunHeading heading;

  CsaRenderer(RunHeading run) {
    heading = run.escaped(CsaRenderer::escape);
  }

  @Override
  public Layout layout() {
    return new Layout("V2.2", "^%.*\\R'\\*.*\\R", "\n", "/\n", 1);
  }

  @Override
  public void render(GameRecord game, Bytes out) {
    Scoresheet sheet = Scoresheet.of(game);
    writeHead(game, out);
    Position position = sheet.start();
    if (sheet.handicap() == Handicap.EVEN) {
      out.put("PI\n");
    } else {
      writePosition(position, out);
    }
    out.put(CsaNames.sign(position.sideToMove())).put('\n');
    for (Ply ply : sheet.plies()) {
      out.put(CsaNames.of(position, ply.move())).put('\n');
      out.put('T').number(ply.spentMicros() / 1_000_000).put('\n');
      Score score = ply.info().score();
      if (score != null) {
        int value =
            switch (score.unit()) {
              case CENTIPAWNS -> score.onScale(MATE);
              case MATING -> MATE;
              case MATED -> -MATE;
            };
        out.put("'** ").number(position.sideToMove() == Side.SENTE ? value : -value).put('\n');
      }
      position.make(ply.move());
    }
    line(Endings.csa(game.outcome(), sheet.toMove()), "", out);
    line("'*", escape(sheet.remark()), out);
  }

  private void writeHead(GameRecord game, Bytes out) {
    line("V2.2\n'GameId ", '"' + heading.id(game) + '"', out);
    line("'TimeControl ", heading.timeControl(game), out);
    line("N+", heading.name(game, Side.SENTE), out);
    line("N-", heading.name(game, Side.GOTE), out);
    line("$EVENT:", heading.event(), out);
    line("$SITE:", heading.site(), out);
    line("$START_TIME:", Times.local(game.start()), out);
    line("$END_TIME:", Times.local(game.start().plus(game.duration())), out);
  }

  private static void writePosition(Position position, Bytes out) {
    for (int rank = 1; rank <= 9; rank++) {
      out.put('P').number(rank);
      for (int file = 9; file >= 1; file--) {
        Piece piece = position.pieceAt(Square.of(file, rank));
        if (piece == null) {
          out.put(" * ");
        } else {
          out.put(CsaNames.sign(piece.side())).put(CsaNames.piece(piece.type()));
        }
      }
      out.put('\n');
    }
    for (Side side : Side.values()) {
      var hand = new StringBuilder();
      for (PieceType type : PieceType.IN_HAND) {
        hand.append(("00" + CsaNames.piece(type)).repeat(position.inHand(side, type)));
      }
      if (!hand.isEmpty()) {
        line("P" + CsaNames.sign(side), hand.toString(), out);
      }
    }
  }

  private static void line(String label, String text, Bytes out) {
    out.put(label).put(text).put('\n');
  }

  /** A comma would start another statement. */
  private static String escape(String text) {
    return Printable.ascii(text).replace(',', ';');
  }
}
