package kisen.training;

/** Why a position is left out. Where several apply, the first counts. */
enum DropReason {
  /** A game that was lost by a fault says nothing of its positions. */
  FAULT("fault", "in faulty games"),
  REPEATED_GAME("repeatedGame", "in repeated games"),
  NO_SCORE("noScore", "unscored"),
  PLY("minPly", "too early"),
  SCORE("maxScore", "beyond the score"),
  CHECK("check", "in check"),
  CAPTURE("capture", "captures"),
  DUPLICATE("duplicate", "duplicates");

  private final String key;
  private final String words;

  DropReason(String key, String words) {
    this.key = key;
    this.words = words;
  }

  /** Returns its name in JSON. */
  String key() {
    return key;
  }

  /** Returns what follows a number of positions. */
  String words() {
    return words;
  }
}
