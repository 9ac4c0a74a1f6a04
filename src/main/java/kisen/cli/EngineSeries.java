package kisen.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.run.RunSpec;
import kisen.text.NaturalOrder;
import kisen.text.Printable;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;
import kisen.usi.Setting;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** The engines that one {@code for=} stands for. */
final class EngineSeries {
  private static final String KEY = "for";
  private static final String PLACEHOLDER = "{}";

  /** Names are cut between numbers, words and signs, so 1000 and 2000 do not become 1 and 2. */
  private static final Pattern TOKEN = Pattern.compile("\\d+(\\.\\d+)?|\\p{L}+|.", Pattern.DOTALL);

  private EngineSeries() {}

  /** An item of the list. A file's path starts from the folder in which kisen runs. */
  private record SeriesItem(String text, boolean isFile) {}

  /** Returns an engine for each item of {@code for=}, or with none the one engine. */
  static List<EngineConfig> read(Settings settings, Path folder) {
    FlagValue list = settings.get(KEY);
    if (list == null) {
      return List.of(EngineSettings.read(settings, folder, null));
    }
    if (settings.keys().stream().noneMatch(key -> settings.text(key).contains(PLACEHOLDER))) {
      throw list.refused("no setting has a {} for the items, as in option.EvalFile={}.");
    }
    var items = new ArrayList<SeriesItem>();
    for (String item : list.text().split(",", -1)) {
      if (item.isBlank()) {
        throw list.expected("a pattern such as nets/*.nnue, or a list such as 1000,2000");
      } else if (StringUtils.containsAny(item, "*?[")) {
        matches(item.strip(), list, folder).forEach(file -> items.add(new SeriesItem(file, true)));
      } else {
        items.add(new SeriesItem(item.strip(), false));
      }
    }
    RunSpec.requireEngines(Math.max(2, items.size()));
    List<String> parts = differingParts(items);
    var engines = new ArrayList<EngineConfig>();
    for (SeriesItem item : items) {
      engines.add(engine(settings, item, parts.get(engines.size()), folder));
    }
    return engines;
  }

  private static EngineConfig engine(Settings settings, SeriesItem item, String part, Path folder) {
    var own = settings.blank();
    for (String key : settings.keys()) {
      String text = settings.text(key);
      if (key.equals("name")) {
        own.add(
            "name="
                + (text.contains(PLACEHOLDER)
                    ? text.replace(PLACEHOLDER, part)
                    : text + "-" + part));
      } else if (key.equals("args") || key.startsWith("option.")) {
        own.add(key + "=" + text);
      } else if (!key.equals(KEY)) {
        own.add(key + "=" + text.replace(PLACEHOLDER, item.text));
      }
    }
    EngineConfig engine = EngineSettings.read(own, folder, null);
    EngineCommand command = engine.command();
    // The engine looks for its files from the folder that it runs in.
    boolean isElsewhere = !command.workingFolder().normalize().equals(folder.normalize());
    String value = item.isFile && isElsewhere ? folder.resolve(item.text).toString() : item.text;
    List<String> args =
        command.args().stream().map(arg -> arg.replace(PLACEHOLDER, value)).toList();
    var options = new ArrayList<Setting>();
    for (Setting option : engine.options()) {
      options.add(new Setting(option.name(), option.value().replace(PLACEHOLDER, value)));
    }
    if (value.chars().anyMatch(Character::isISOControl)) {
      throw new BadInputException("for= has an item with a line break or the like. Rename it.");
    }
    return engine
        .withName(Objects.requireNonNullElse(engine.name(), part))
        .withOptions(options)
        .withCommand(new EngineCommand(command.base(), command.program(), command.dir(), args));
  }

  /** Returns the paths that fit a pattern, in their natural order, as a shell would spell them. */
  private static List<String> matches(String pattern, FlagValue list, Path folder) {
    List<String> found = List.of("");
    // Each step keeps the separator that follows it.
    for (String step : pattern.replace(File.separatorChar, '/').split("(?<=/)", -1)) {
      String glob = StringUtils.stripEnd(step, "/");
      var longer = new ArrayList<String>();
      for (String start : found) {
        if (!StringUtils.containsAny(glob, "*?[")) {
          longer.add(start + step);
          continue;
        }
        Path parent = folder.resolve(start);
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(parent, glob)) {
          for (Path entry : entries) {
            String name = entry.getFileName().toString();
            if (!name.startsWith(".") || glob.startsWith(".")) {
              longer.add(start + name + step.substring(glob.length()));
            }
          }
        } catch (PatternSyntaxException e) {
          throw list.refused("the pattern has a bracket that is not closed.");
        } catch (IOException e) {
          if (Files.isDirectory(parent)) {
            throw IoFailures.cannotRead("the folder", parent, e);
          }
        }
      }
      found = longer;
    }
    List<String> files =
        found.stream()
            .filter(file -> Files.exists(folder.resolve(file + (file.endsWith("/") ? "." : ""))))
            .sorted(NaturalOrder.OF_TEXT)
            .toList();
    if (files.isEmpty()) {
      throw list.refused("no file matches " + Printable.excerpt(pattern) + " in " + folder + ".");
    }
    return files;
  }

  /**
   * Drops the start and the end that all items share. One alone keeps its last name, and numbers
   * keep their signs.
   */
  private static List<String> differingParts(List<SeriesItem> items) {
    if (items.stream().allMatch(item -> NumberUtils.isParsable(item.text))) {
      return items.stream().map(SeriesItem::text).toList();
    }
    if (items.size() == 1) {
      return List.of(FilenameUtils.getName(StringUtils.stripEnd(items.get(0).text, "/")));
    }
    var all = new ArrayList<List<String>>();
    for (SeriesItem item : items) {
      all.add(new ArrayList<>(TOKEN.matcher(item.text).results().map(MatchResult::group).toList()));
    }
    dropShared(all, tokens -> tokens.size() - 1);
    dropShared(all, tokens -> 0);
    return all.stream().map(tokens -> String.join("", tokens)).toList();
  }

  private static void dropShared(List<List<String>> all, ToIntFunction<List<String>> end) {
    while (all.stream().allMatch(tokens -> tokens.size() > 1)
        && all.stream().map(tokens -> tokens.get(end.applyAsInt(tokens))).distinct().count() == 1) {
      all.forEach(tokens -> tokens.remove(end.applyAsInt(tokens)));
    }
  }
}
