package kisen.report;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kisen.text.Times;
import kisen.tournament.Standings;
import kisen.training.PositionSelector;
import org.jspecify.annotations.Nullable;

/** Says how many positions a run has given to training data, how fast, and what it dropped. */
public record PositionReport(PositionSelector selector, Standings standings) implements GoalReport {
  /** Returns the line for positions that were chosen in so long, or with no speed for null. */
  public static String line(PositionSelector selector, @Nullable Duration time) {
    var line = new StringBuilder("Positions: ").append(selector.positions());
    Long limit = selector.limit();
    if (limit != null) {
      line.append('/').append(limit);
    }
    if (time != null && selector.positions() > 0) {
      double perSecond =
          (double) selector.positions() * 1000 / (double) Math.max(1, time.toMillis());
      line.append(", ")
          .append(perSecond < 100 ? Figures.fixed(perSecond, 1) : Math.round(perSecond))
          .append("/s");
      if (limit != null && !selector.isFull()) {
        double seconds = (double) (limit - selector.positions()) / perSecond;
        line.append(", ").append(Times.clock(Math.round(seconds))).append(" left");
      }
    }
    return line.append(", ").append(selector.droppedInWords()).toString();
  }

  String line() {
    return line(selector, standings.timeTaken());
  }

  @Override
  public List<String> progress() {
    return List.of(line());
  }

  @Override
  public List<String> outcome() {
    return List.of(line(), "Games: " + standings.games());
  }

  @Override
  public String title() {
    return selector.positions() + " training positions";
  }

  @Override
  public String detail() {
    return "Of the positions in "
        + standings.games()
        + " games, kisen "
        + selector.droppedInWords()
        + ".";
  }

  @Override
  public Map<String, Object> json() {
    var keys = new LinkedHashMap<String, Object>();
    keys.put("positions", selector.positions());
    if (selector.limit() != null) {
      keys.put("positionsWanted", selector.limit());
    }
    keys.put("dropped", selector.dropped());
    return keys;
  }
}
