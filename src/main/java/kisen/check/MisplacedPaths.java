package kisen.check;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kisen.text.ShellWords;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;
import kisen.usi.Setting;

/**
 * Names the relative paths that exist from the user's folder but not from the engine's. An engine
 * that misses its network may fall back on another, and play a whole match without a word.
 */
public final class MisplacedPaths {
  private MisplacedPaths() {}

  /** Warns once for the arguments, and once for each option. Call it before the engine starts. */
  public static void tell(EngineConfig engine, Consumer<String> warn) {
    EngineCommand command = engine.command();
    var args = new ArrayList<String>();
    var misplaced = new ArrayList<String>();
    for (String arg : command.args()) {
      String value = isMisplaced(arg, command) ? arg : arg.substring(arg.indexOf('=') + 1);
      // A plain word, such as bench, is more likely a command than the folder of that name.
      if (isMisplaced(value, command) && !value.matches("[\\w-]+")) {
        misplaced.add(value);
        args.add(arg.substring(0, arg.length() - value.length()) + absolute(value, command));
      } else {
        args.add(arg);
      }
    }
    if (!misplaced.isEmpty()) {
      warn.accept(warning(engine, String.join(" or ", misplaced), EngineCommand.argsSetting(args)));
    }
    for (Setting option : engine.options()) {
      if (isMisplaced(option.value(), command) && !option.value().matches("\\d+|true|false")) {
        var remedy = new Setting(option.name(), absolute(option.value(), command));
        warn.accept(warning(engine, option.value(), remedy.toString()));
      }
    }
  }

  private static boolean isMisplaced(String text, EngineCommand command) {
    return !text.isEmpty()
        && !new File(text).isAbsolute()
        && new File(command.base().toFile(), text).exists()
        && !new File(command.workingFolder().toFile(), text).exists();
  }

  private static String absolute(String text, EngineCommand command) {
    return command.base().resolve(text).normalize().toString();
  }

  private static String warning(EngineConfig engine, String path, String flag) {
    return "Engine \"%s\" runs in %s, where there is no %s. For the one in this folder, use: %s"
        .formatted(
            engine.label(),
            engine.command().workingFolder().normalize(),
            path,
            ShellWords.join(List.of(flag)));
  }
}
