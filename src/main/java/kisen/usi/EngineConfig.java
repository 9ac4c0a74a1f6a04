package kisen.usi;

import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import kisen.game.TimeControl;
import org.jspecify.annotations.Nullable;

/**
 * One engine of a run, as the user described it.
 *
 * @param name the name that the user gave, or null to take the engine's own
 * @param options in the order typed
 * @param margin how far a reply may overrun its time
 * @param restart whether each game gets a new process
 * @param moveTimeAsByoyomi whether a fixed time is sent as byoyomi, for engines without movetime
 * @param autoOptions whether kisen sets the options that must suit the referee and a local pipe
 */
public record EngineConfig(
    @Nullable String name,
    EngineCommand command,
    Charset encoding,
    List<Setting> options,
    TimeControl timeControl,
    Duration margin,
    boolean restart,
    boolean ponder,
    boolean moveTimeAsByoyomi,
    boolean autoOptions) {

  public EngineConfig {
    options = List.copyOf(options);
  }

  /** Returns what the user set for the first of these options that is set. */
  public @Nullable String option(String... names) {
    for (String wanted : names) {
      for (Setting option : options) {
        if (option.name().equalsIgnoreCase(wanted)) {
          return option.value();
        }
      }
    }
    return null;
  }

  /** Returns what to call the engine before it has given its own name. */
  public String label() {
    return name != null ? name : command.program();
  }
}
