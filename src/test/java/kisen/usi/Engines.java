package kisen.usi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import kisen.game.TimeControl;

/** Configurations and identities of engines that are never started. */
public final class Engines {
  private Engines() {}

  /** Each option is {@code NAME=VALUE}. */
  public static EngineConfig config(TimeControl control, boolean ponder, String... options) {
    List<Setting> settings =
        Arrays.stream(options)
            .map(option -> option.split("=", 2))
            .map(parts -> new Setting(parts[0], parts[1]))
            .toList();
    var command = EngineCommand.of("engine", List.of());
    return new EngineConfig(
        null,
        command,
        UTF_8,
        settings,
        control,
        Duration.ZERO,
        false,
        ponder,
        false,
        true,
        List.of(),
        ponder ? PonderMode.STANDARD : null);
  }

  /** Each declaration is what follows {@code option name}. */
  public static EngineIdentity identity(String... declarations) {
    List<UsiOption> options =
        Arrays.stream(declarations).map(text -> UsiOption.parse("option name " + text)).toList();
    return new EngineIdentity("engine", options, List.of());
  }
}
