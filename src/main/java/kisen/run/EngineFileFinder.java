package kisen.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kisen.usi.EngineConfig;
import kisen.usi.EngineIdentity;
import kisen.usi.Setting;
import kisen.usi.UsiOption;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files that make an engine what it is: its program, and those that its settings name.
 */
public final class EngineFileFinder {
  /** An argument with one of these endings is the engine itself, run by an interpreter. */
  private static final List<String> PROGRAMS = List.of(".jar", ".py", ".js", ".sh", ".exe", ".dll");

  private static final List<String> NETWORKS =
      List.of("nn.bin", "_synthesized.bin", ".nnue", ".onnx");

  private static final Pattern NETWORK_OPTION =
      Pattern.compile("(?i).*(eval|net|nnue|model|weights)[ _]?(dir|file|path)?\\d*");

  private static final int MAX_FILES_IN_FOLDER = 64;

  private final Path workingFolder;
  private final List<Path> ours;
  private final Map<Path, Fingerprint.Role> found = new LinkedHashMap<>();

  private EngineFileFinder(Path workingFolder, List<Path> ours) {
    this.workingFolder = workingFolder;
    this.ours = ours;
  }

  /**
   * Returns the engine's files, the program first.
   *
   * @param ours the files and folders that kisen itself writes, which are passed over
   */
  static Map<Path, Fingerprint.Role> find(
      EngineConfig config, EngineIdentity identity, List<Path> ours) {
    var finder = new EngineFileFinder(config.command().workingFolder().normalize(), ours);
    finder.found.put(config.command().executable().normalize(), Fingerprint.Role.PROGRAM);
    for (String arg : config.command().args()) {
      finder.add("", arg, isProgram(arg));
      finder.add("", arg.substring(arg.indexOf('=') + 1), false);
    }
    for (Setting setting : config.options()) {
      finder.add(setting.name(), setting.value(), false);
    }
    for (UsiOption option : identity.options()) {
      if (option.isText()) {
        finder.add(option.name(), identity.valueInPlay(option.name(), config), false);
      }
    }
    return finder.found;
  }

  public static boolean isProgram(String name) {
    return endsIn(PROGRAMS, name);
  }

  private void add(String option, @Nullable String value, boolean isProgram) {
    try {
      Path path =
          value == null || value.isEmpty() ? null : workingFolder.resolve(value).normalize();
      if (path != null && Files.isDirectory(path)) {
        addFolder(option, path);
      } else if (path != null) {
        addFile(path, isProgram ? Fingerprint.Role.PROGRAM : role(option, path));
      }
    } catch (InvalidPathException | IOException e) {
      // The value names no file.
    }
  }

  /** Of a folder that has other uses, only the networks count. */
  private void addFolder(String option, Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      List<Path> files = entries.filter(Files::isRegularFile).sorted().toList();
      boolean isAllInput =
          (NETWORK_OPTION.matcher(option).matches() || option.contains("Book"))
              && files.size() <= MAX_FILES_IN_FOLDER
              && !workingFolder.startsWith(folder)
              && ours.stream().noneMatch(our -> our.startsWith(folder));
      for (Path file : files) {
        if (isAllInput || endsIn(NETWORKS, file.toString())) {
          addFile(file, role(option, file));
        }
      }
    }
  }

  private void addFile(Path file, Fingerprint.Role role) {
    if (Files.isRegularFile(file) && !ours.contains(file)) {
      found.putIfAbsent(file, role);
    }
  }

  private static Fingerprint.Role role(String option, Path file) {
    return NETWORK_OPTION.matcher(option).matches() || endsIn(NETWORKS, file.toString())
        ? Fingerprint.Role.NETWORK
        : Fingerprint.Role.OTHER;
  }

  private static boolean endsIn(List<String> endings, String name) {
    for (String ending : endings) {
      if (name.endsWith(ending)) {
        return true;
      }
    }
    return false;
  }
}
