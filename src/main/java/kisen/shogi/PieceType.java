package kisen.shogi;

import java.util.List;

/** A kind of piece, whoever owns it. */
public enum PieceType {
  PAWN('P', 18),
  LANCE('L', 4),
  KNIGHT('N', 4),
  SILVER('S', 4),
  BISHOP('B', 2),
  ROOK('R', 2),
  GOLD('G', 4),
  KING('K', 2),
  TOKIN('P', 18),
  PROMOTED_LANCE('L', 4),
  PROMOTED_KNIGHT('N', 4),
  PROMOTED_SILVER('S', 4),
  HORSE('B', 2),
  DRAGON('R', 2);

  /** The types that a hand can hold, in the order that an SFEN lists them. */
  public static final List<PieceType> IN_HAND =
      List.of(ROOK, BISHOP, GOLD, SILVER, KNIGHT, LANCE, PAWN);

  private static final PieceType[] VALUES = values();

  private final char letter;
  private final int inSet;

  PieceType(char letter, int inSet) {
    this.letter = letter;
    this.inSet = inSet;
  }

  /** Returns the upper-case letter of the unpromoted piece. */
  public char letter() {
    return letter;
  }

  /** Returns that letter as an SFEN has it: in lower case for gote. */
  public char letter(Side owner) {
    return owner == Side.SENTE ? letter : Character.toLowerCase(letter);
  }

  /** Returns how many of the unpromoted piece a set holds, both sides together. */
  public int inSet() {
    return inSet;
  }

  public boolean isPromoted() {
    return code() > PieceCodes.KING;
  }

  public boolean canPromote() {
    return PieceCodes.canPromote(code());
  }

  /** Returns the promoted type, or this one if it cannot promote. */
  public PieceType promoted() {
    return canPromote() ? of(code() + PieceCodes.PROMOTED) : this;
  }

  public PieceType unpromoted() {
    return isPromoted() ? of(code() - PieceCodes.PROMOTED) : this;
  }

  int code() {
    return ordinal() + 1;
  }

  static PieceType of(int code) {
    return VALUES[code - 1];
  }
}
