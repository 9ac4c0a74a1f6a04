package kisen.tournament;

import java.time.OffsetDateTime;
import java.util.List;
import kisen.game.Pairing;
import kisen.shogi.Side;

/**
 * A configuration, and what was learned on starting it. A resume goes on with the same run.
 *
 * @param id 16 random hexadecimal digits that tell this run from all others
 * @param names the engines' distinct names, in the order listed; they may hold any character
 * @param seed the seed of the book's random order
 */
public record Run(
    String id, OffsetDateTime start, TournamentConfig config, int bookSize, long seed) {

  public List<String> names() {
    return config.names();
  }

  public String name(Pairing pairing, Side side) {
    return config.name(pairing, side);
  }

  public Run withConfig(TournamentConfig other) {
    return new Run(id, start, other, bookSize, seed);
  }
}
