package kisen.shogi;

/** A player of the game. Sente is {@code b} in an SFEN and moves first unless odds are given. */
public enum Side {
  SENTE("Sente"),
  GOTE("Gote");

  private final String title;

  Side(String title) {
    this.title = title;
  }

  public Side opponent() {
    return this == SENTE ? GOTE : SENTE;
  }

  /** Returns the name as it starts a sentence. */
  public String title() {
    return title;
  }

  static Side of(int ordinal) {
    return ordinal == 0 ? SENTE : GOTE;
  }
}
