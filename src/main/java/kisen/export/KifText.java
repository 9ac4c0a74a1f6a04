package kisen.export;

import java.util.List;
import java.util.StringJoiner;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.notation.JapaneseNames;
import kisen.notation.Kanji;
import kisen.shogi.Handicap;
import kisen.shogi.Move;
import kisen.shogi.Piece;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.shogi.Square;
import kisen.text.Printable;
import kisen.tournament.Run;

/** Gives the games of one run as KIF text. Thread-safe. */
public final class KifText {
  /** tsshogi takes these names for the even game, so their positions get a diagram. */
  private static final List<Handicap> LITTLE_KNOWN =
      List.of(Handicap.FIVE_PIECES, Handicap.LEFT_FIVE_PIECES, Handicap.SEVEN_PIECES);

  private static final String BORDER = "+" + "-".repeat(27) + "+\n";

  private final Heading heading;

  public KifText(Run run) {
    heading = new Heading(run, Printable::line);
  }

  /** Returns a game's record. Saved as UTF-8, it belongs in a file that ends in {@code .kifu}. */
  public String of(GameRecord game) {
    Scoresheet sheet = Scoresheet.of(game);
    boolean atOdds = sheet.handicap() != null && sheet.handicap() != Handicap.EVEN;
    var text = new StringBuilder(1024 + 96 * sheet.plies().size());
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
    moves(sheet, Endings.kifWord(game.outcome(), sheet.toMove()), text);
    text.append('*').append(Printable.line(sheet.remark())).append('\n');
    text.append("まで").append(sheet.plies().size()).append("手で");
    return text.append(Endings.kifSummary(game.outcome(), sheet.toMove(), atOdds))
        .append('\n')
        .toString();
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

  private static void moves(Scoresheet sheet, String lastWord, StringBuilder text) {
    Position position = sheet.start();
    long[] totalMicros = new long[2];
    int previous = Move.NONE;
    int number = 1;
    for (Ply ply : sheet.plies()) {
      Side mover = position.sideToMove();
      totalMicros[mover.ordinal()] += ply.spentMicros();
      String name = JapaneseNames.kif(position, ply.move(), previous);
      moveLine(number++, name, ply.spentMicros(), totalMicros[mover.ordinal()], text);
      evaluation(ply, mover, text);
      previous = ply.move();
      position.make(previous);
    }
    moveLine(number, lastWord, 0, totalMicros[sheet.toMove().ordinal()], text);
  }

  private static void moveLine(
      int number, String name, long micros, long totalMicros, StringBuilder text) {
    long seconds = micros / 1_000_000;
    padded(number, 4, text).append(' ').append(name).append("   (");
    padded(seconds / 60, 2, text).append(':').append(Times.twoDigits(seconds % 60));
    text.append('/').append(Times.clock(totalMicros / 1_000_000)).append(")\n");
  }

  private static StringBuilder padded(long number, int width, StringBuilder text) {
    long limit = 10;
    for (int digits = 1; digits < width; digits++, limit *= 10) {
      if (number < limit) {
        text.append(' ');
      }
    }
    return text.append(number);
  }

  /** Writes ShogiGUI's comment, which ShogiHome reads too. The score is from sente's view. */
  private static void evaluation(Ply ply, Side mover, StringBuilder text) {
    SearchInfo info = ply.info();
    Score score = info.score();
    if (score == null) {
      return;
    }
    long tenths = ply.spentMicros() / 100_000;
    text.append("**対局 時間 ").append(Times.twoDigits(tenths / 600)).append(':');
    text.append(Times.twoDigits(tenths / 10 % 60)).append('.').append(tenths % 10);
    if (info.depth() != SearchInfo.UNKNOWN) {
      text.append(" 深さ ").append(info.depth());
    }
    if (info.nodes() != SearchInfo.UNKNOWN) {
      text.append(" ノード数 ").append(info.nodes());
    }
    text.append(" 評価値 ");
    if (score.kind() == Score.Kind.CENTIPAWNS) {
      text.append(mover == Side.SENTE ? score.value() : -(long) score.value());
    } else {
      text.append((score.kind() == Score.Kind.MATING) == (mover == Side.SENTE) ? "+詰" : "-詰");
      text.append(score.value() > 0 ? " " + score.value() : "");
    }
    text.append('\n');
  }
}
