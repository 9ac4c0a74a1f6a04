package kisen.export;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import kisen.error.BadInputException;
import kisen.shogi.ImpasseRule;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Position;
import kisen.training.PositionFilter;
import kisen.training.TrainingFormat;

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

  public boolean has(OutputFormat format) {
    for (Destination destination : destinations) {
      if (destination.format() == format) {
        return true;
      }
    }
    return false;
  }

  /** Tells whether all the training data is in formats that store games. */
  public boolean storesGamesOnly() {
    return trainingFormats().allMatch(TrainingFormat::storesGames);
  }

  /** Throws {@link BadInputException} if a format cannot hold what the filter leaves. */
  public void checkFilter(PositionFilter filter) {
    trainingFormats()
        .filter(format -> filter.leavesGaps() && !format.canSkipPositions())
        .findFirst()
        .ifPresent(
            format -> {
              throw new BadInputException(
                  format
                      + " cannot mark a position as left out, so it takes neither --skip nor --unique. Write psv, hcpe or hcpe3, or turn them off with --skip none --unique 0.");
            });
  }

  private Stream<TrainingFormat> trainingFormats() {
    return destinations.stream().map(to -> to.format().training()).filter(Objects::nonNull);
  }

  /** Checks an opening of a new run, as {@link #checkStart} does. */
  public void checkOpening(Position start) {
    checkStart(start, "-dataout handicap=true, or in kisen datagen --handicap");
  }

  /**
   * Throws {@link InvalidPositionException} if games from that position would spoil the training
   * data. dlshogi cannot decode a position that lacks pieces, and nnue-pytorch takes them for
   * pieces in hand.
   *
   * @param remedy the flag that asks for such games
   */
  public void checkStart(Position start, String remedy) {
    if (has(OutputFormat.SPK) && start.hash() != Position.start().hash()) {
      throw new InvalidPositionException(
          "spk holds only games from the even start, so each opening must be startpos with moves");
    }
    if (keepsScores() && !handicapData && ImpasseRule.pointsOutOfPlay(start) > 0) {
      throw new InvalidPositionException(
          "trainers misread a position that lacks pieces, so a handicap needs " + remedy);
    }
  }
}
