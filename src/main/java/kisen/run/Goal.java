package kisen.run;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import kisen.tournament.Standings;
import kisen.tournament.TournamentConfig;

/**
 * What a run is for, if that is more than a score. It is part of the {@link RunSpec}, and so of the
 * journal, which calls it by its class's name.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
@JsonSubTypes({
  @JsonSubTypes.Type(Datagen.class),
  @JsonSubTypes.Type(Race.class),
  @JsonSubTypes.Type(Tuning.class)
})
public sealed interface Goal permits Datagen, Race, Tuning {
  /** Returns what lists of runs call it, such as {@code tune}. */
  String kind();

  /** Throws {@link BadInputException} if that match cannot serve it. */
  void check(TournamentConfig match);

  /** Returns a source that has heard no result yet. */
  GameSource start(Standings standings, long seed);
}
