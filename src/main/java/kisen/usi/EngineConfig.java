package kisen.usi;

import static java.nio.charset.StandardCharsets.UTF_8;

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
 * @param autoOptions whether kisen may fit the engine to the referee and a local pipe
 * @param defaults what kisen sets where the engine declares it and the user has not set it, which
 *     {@link KnownOptions} fills in
 * @param ponderMode null if the engine does not ponder, or its run began before there were modes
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
    boolean autoOptions,
    List<Setting> defaults,
    @Nullable PonderMode ponderMode) {

  public EngineConfig {
    options = List.copyOf(options);
    defaults = List.copyOf(defaults);
  }

  /** Returns an engine with only the settings that have no default. */
  public static EngineConfig of(EngineCommand command, TimeControl control) {
    return new EngineConfig(
        null,
        command,
        UTF_8,
        List.of(),
        control,
        control.defaultMargin(),
        false,
        false,
        false,
        true,
        List.of(),
        null);
  }

  public EngineConfig withName(String other) {
    return with(other, command, options, defaults, ponderMode);
  }

  public EngineConfig withCommand(EngineCommand other) {
    return with(name, other, options, defaults, ponderMode);
  }

  public EngineConfig withOptions(List<Setting> others) {
    return with(name, command, others, defaults, ponderMode);
  }

  public EngineConfig withDefaults(List<Setting> others) {
    return with(name, command, options, others, ponderMode);
  }

  public EngineConfig withPonderMode(@Nullable PonderMode other) {
    return with(name, command, options, defaults, other);
  }

  private EngineConfig with(
      @Nullable String name,
      EngineCommand command,
      List<Setting> options,
      List<Setting> defaults,
      @Nullable PonderMode ponderMode) {
    return new EngineConfig(
        name,
        command,
        encoding,
        options,
        timeControl,
        margin,
        restart,
        ponder,
        moveTimeAsByoyomi,
        autoOptions,
        defaults,
        ponderMode);
  }

  /** Tells whether {@code ponderhit} carries the clocks. With no clock there is none to carry. */
  public boolean pondersEarly() {
    return ponderMode == PonderMode.EARLY && timeControl.isTimed();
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
