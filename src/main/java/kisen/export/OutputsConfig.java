package kisen.export;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Set;
import kisen.shogi.ImpasseRule;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Position;

/**
 * The files that the flags ask for. Making one touches no file.
 *
 * @param handicapData whether training data may hold handicap games. Older journals lack it.
 */
public record OutputsConfig(
    List<Destination> destinations,
    PgnOptions pgn,
    boolean kifInUtf8,
    boolean pgnChecksum,
    @JsonSetter(nulls = Nulls.AS_EMPTY) boolean handicapData) {
  public static final OutputsConfig NONE =
      new OutputsConfig(
          List.of(), new PgnOptions(Set.of(), null, false, false, false), false, false, false);

  public OutputsConfig {
    destinations = List.copyOf(destinations);
  }

  /** Tells whether the engines' best lines must be kept. */
  public boolean keepsPv() {
    return pgn.extras().contains(PgnOptions.Extra.PV);
  }

  /** Tells whether the engines' scores become training labels. */
  public boolean keepsScores() {
    for (Destination destination : destinations) {
      if (destination.format().isTrainingData()) {
        return true;
      }
    }
    return false;
  }

  /** Checks an opening of a new run, as {@link #checkStart} does. */
  public void checkOpening(Position start) {
    checkStart(start, "-dataout handicap=true");
  }

  /**
   * Throws {@link InvalidPositionException} if games from that position would spoil the training
   * data. dlshogi cannot decode a position that lacks pieces, and nnue-pytorch takes them for
   * pieces in hand.
   *
   * @param remedy the flag that asks for such games
   */
  public void checkStart(Position start, String remedy) {
    if (keepsScores() && !handicapData && ImpasseRule.pointsOutOfPlay(start) > 0) {
      throw new InvalidPositionException(
          "trainers misread a position that lacks pieces, so a handicap needs " + remedy);
    }
  }
}
