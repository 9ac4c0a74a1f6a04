package kisen.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.StringJoiner;
import kisen.game.GameRecord;
import kisen.notation.Kanji;
import kisen.shogi.Handicap;
import kisen.shogi.Piece;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.shogi.Square;
import kisen.text.Bytes;
import kisen.text.Printable;
import kisen.text.Times;

/** Gives the games of one run as KIF text. Thread-safe. */
public final class KifText {
  /** tsshogi takes these names for the even game, so their positions get a diagram. */
  private static final List<Handicap> LITTLE_KNOWN =
      List.of(Handicap.FIVE_PIECES, Handicap.LEFT_FIVE_PIECES, Handicap.SEVEN_PIECES);

  private static final String BORDER = "+" + "-".repeat(27) + "+\n";

  private final RunHeading heading;
  private final Charset charset;
  private final KifMoves moves;

  public KifText(RunHeading run) {
    this(run, UTF_8);
  }

  KifText(RunHeading run, Charset charset) {
    this.charset = charset;
    heading = run.escaped(Printable::line);
    moves = new KifMoves(charset);
  }

  /** Returns a game's record. Saved as UTF-8, it belongs in a file that ends in {@code .kifu}. */
  public String of(GameRecord game) {
    var out = new Bytes();
    write(game, out);
    return new String(out.toArray(), charset);
  }

  synchronized void write(GameRecord game, Bytes out) {
    Scoresheet sheet = Scoresheet.of(game);
    boolean atOdds = sheet.handicap() != null && sheet.handicap() != Handicap.EVEN;
    var text = new StringBuilder();
    header("開始日時", Times.local(game.start()), text);
    header("終了日時", Times.local(game.start().plus(game.duration())), text);
    header("棋戦", heading.event(), text);
    header("場所", heading.site(), text);
    header("持ち時間", heading.timeControl(game), text);
    if (sheet.handicap() == null || LITTLE_KNOWN.contains(sheet.handicap())) {
      diagram(sheet.start(), atOdds, text);
    } else {
      header("手合割", sheet.handicap().japaneseName(), text);
    }
    header(title(Side.SENTE, atOdds), heading.name(game, Side.SENTE), text);
    header(title(Side.GOTE, atOdds), heading.name(game, Side.GOTE), text);
    text.append("手数----指手---------消費時間--\n");
    out.put(text.toString().getBytes(charset));
    moves.write(sheet, Endings.kifWord(game.outcome(), sheet.toMove()), out);
    String summary = Endings.kifSummary(game.outcome(), sheet.toMove(), atOdds);
    String end =
        "*" + Printable.line(sheet.remark()) + "\nまで" + sheet.plies().size() + "手で" + summary;
    out.put(end.getBytes(charset)).put('\n');
  }

  static String title(Side side, boolean atOdds) {
    if (atOdds) {
      return side == Side.SENTE ? "下手" : "上手";
    }
    return side == Side.SENTE ? "先手" : "後手";
  }

  private static void header(String key, String value, StringBuilder text) {
    text.append(key).append('：').append(value).append('\n');
  }

  private static void diagram(Position position, boolean atOdds, StringBuilder text) {
    hand(position, Side.GOTE, atOdds, text);
    text.append("  ９ ８ ７ ６ ５ ４ ３ ２ １\n").append(BORDER);
    for (int rank = 1; rank <= 9; rank++) {
      text.append('|');
      for (int file = 9; file >= 1; file--) {
        Piece piece = position.pieceAt(Square.of(file, rank));
        text.append(piece != null && piece.side() == Side.GOTE ? 'v' : ' ');
        text.append(piece == null ? '・' : Kanji.diagramPiece(piece.type()));
      }
      text.append('|').append(Kanji.number(rank)).append('\n');
    }
    text.append(BORDER);
    hand(position, Side.SENTE, atOdds, text);
    if (position.sideToMove() == Side.GOTE) {
      text.append(title(Side.GOTE, atOdds)).append("番\n");
    }
  }

  private static void hand(Position position, Side side, boolean atOdds, StringBuilder text) {
    var pieces = new StringJoiner("　").setEmptyValue("なし");
    for (PieceType type : PieceType.IN_HAND) {
      int count = position.inHand(side, type);
      if (count > 0) {
        pieces.add(Kanji.piece(type) + (count > 1 ? Kanji.number(count) : ""));
      }
    }
    header(title(side, atOdds) + "の持駒", pieces.toString(), text);
  }
}
