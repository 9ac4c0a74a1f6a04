package kisen.cli;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import kisen.game.TimeControl;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;
import kisen.usi.PonderMode;
import kisen.usi.Setting;
import org.jspecify.annotations.Nullable;

/** Turns the {@code key=value} words of one engine into its configuration. */
final class EngineSettings {
  private static final String OPTION = "option.";

  private EngineSettings() {}

  /**
   * Reads and checks the settings, touching no file.
   *
   * @param fallback the time control if none is set, or null if one must be
   */
  static EngineConfig read(Settings settings, Path folder, @Nullable TimeControl fallback) {
    FlagValue name = settings.get("name");
    FlagValue dir = settings.get("dir");
    List<String> args = settings.get("args", "").words();
    settings.get("proto", "usi").oneOf("usi");
    Charset encoding = settings.get("encoding", "UTF-8").charset();
    FlagValue margin = settings.get("timemargin");
    boolean restart = settings.get("restart", "off").isOn();
    PonderMode ponder = ponderMode(settings.get("ponder", "off"));
    String fixedTime = settings.get("fixedtime", "movetime").oneOf("movetime", "byoyomi");
    boolean autoOptions = settings.get("autooptions", "on").isOn();
    List<Setting> options = options(settings);
    TimeControl typed = timeControl(settings);
    settings.refuseOthers("cmd");

    FlagValue program = settings.require("cmd");
    if (name != null && name.text().isBlank()) {
      throw name.expected("a name");
    }
    TimeControl control = typed != null ? typed : fallback;
    if (control == null) {
      throw program.refused(
          "this engine has no time control. Add one, such as -each tc=10+0.1 or nodes=5000.");
    }
    return new EngineConfig(
        name == null ? null : name.text(),
        new EngineCommand(folder, program.path().toString(), dir == null ? null : dir.path(), args),
        encoding,
        options,
        control,
        margin == null ? control.defaultMargin() : Duration.ofMillis(margin.whole(0, 86_400_000)),
        restart,
        ponder != null,
        fixedTime.equals("byoyomi"),
        autoOptions,
        List.of(),
        ponder);
  }

  private static @Nullable PonderMode ponderMode(FlagValue value) {
    return switch (value.text()) {
      case "early" -> PonderMode.EARLY;
      case "standard" -> PonderMode.STANDARD;
      default -> value.isOn() ? PonderMode.STANDARD : null;
    };
  }

  private static List<Setting> options(Settings settings) {
    var options = new ArrayList<Setting>();
    var byEngineName = new HashMap<String, Setting>();
    // Asked for so that a mistyped key is told of this form too.
    settings.get(OPTION + "NAME");
    for (String key : settings.keys()) {
      if (key.startsWith(OPTION)) {
        FlagValue value = settings.require(key);
        var option = new Setting(key.substring(OPTION.length()), value.text());
        if (option.name().isBlank()
            || option.toString().chars().anyMatch(Character::isISOControl)) {
          throw value.expected("option.NAME=VALUE on one line");
        }
        Setting other = byEngineName.putIfAbsent(engineName(option.name()), option);
        if (other != null && !other.value().equals(option.value())) {
          throw value.refused("it conflicts with " + other + ". Give only one.");
        }
        options.add(option);
      } else if (Character.isUpperCase(key.charAt(0))) {
        FlagValue value = settings.require(key);
        throw value.refused(
            "keys are in lower case. An engine's own option is written %s%s=%s."
                .formatted(OPTION, key, value.text()));
      }
    }
    return options;
  }

  /** Engines ignore the case of names, and kisen sends Hash as USI_Hash where that is needed. */
  private static String engineName(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return lower.equals("hash") || lower.equals("ponder") ? "usi_" + lower : lower;
  }

  private static @Nullable TimeControl timeControl(Settings settings) {
    TimeControl chosen = null;
    String chosenAs = null;
    for (String key : TimeControls.KEYS) {
      FlagValue value = settings.get(key);
      if (value == null) {
        continue;
      }
      TimeControl control =
          switch (key) {
            case "tc" -> TimeControls.tc(value);
            case "st" -> TimeControls.st(value);
            case "nodes" -> TimeControls.nodes(value);
            default -> TimeControls.depth(value);
          };
      // tc=inf only says that there is no clock.
      boolean fits =
          chosen == null ? control != null && !control.isTimed() : chosen.equals(control);
      if (chosenAs != null && !fits) {
        throw value.refused(
            "the engine also has " + chosenAs + ", and takes only one time control.");
      }
      chosen = control;
      chosenAs = key + "=" + value.text();
    }
    return chosen;
  }
}
