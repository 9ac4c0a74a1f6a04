package kisen.usi;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import kisen.error.BadInputException;
import kisen.os.ProgramFormat;
import kisen.os.Programs;
import org.jspecify.annotations.Nullable;

/**
 * How to start an engine.
 *
 * @param base the absolute folder that the user typed the command in
 * @param program one path, spaces and all
 * @param dir the engine's working folder, or null for the default
 */
public record EngineCommand(Path base, String program, @Nullable Path dir, List<String> args) {
  public EngineCommand {
    dir = dir == null ? null : base.resolve(dir);
    args = List.copyOf(args);
  }

  /** Returns the command for a program typed in the current folder. */
  public static EngineCommand of(String program, List<String> args) {
    return new EngineCommand(Path.of("").toAbsolutePath(), program, null, args);
  }

  /**
   * Finds the program in {@code dir}, or without it in the base folder, and then on the PATH.
   *
   * @return an absolute path, since Java would resolve a relative one against its own folder
   * @throws BadInputException if there is no such program
   */
  public Path executable() {
    Path home = dir == null ? base : dir;
    if (!Files.isDirectory(home)) {
      throw cannotStart("the folder " + home + " does not exist. Correct dir=.");
    }
    try {
      for (Path folder : foldersToSearch(home)) {
        for (String suffix : Programs.SUFFIXES) {
          Path file = folder.resolve(program + suffix);
          if (Files.isRegularFile(file)) {
            if (!Files.isExecutable(file)) {
              String otherwise = "is not executable. Run chmod +x on it, or correct cmd=.";
              String objection = file.toFile().length() > 0 ? ProgramFormat.objection(file) : null;
              throw cannotStart(file + " " + Objects.requireNonNullElse(objection, otherwise));
            }
            return file;
          }
        }
      }
    } catch (InvalidPathException e) {
      throw cannotStart("it is not a valid path. Correct cmd=.");
    }
    throw cannotStart(
        "there is no such program in "
            + home
            + " or on the PATH. Correct cmd=; arguments belong in args=.");
  }

  /** Returns {@code dir}, else the program's folder, or for one from the PATH the base folder. */
  public Path workingFolder() {
    return dir != null ? dir : Objects.requireNonNull(base.resolve(program).getParent());
  }

  /** Returns a builder that starts the engine, with any further arguments after its own. */
  public ProcessBuilder processBuilder(String... moreArgs) {
    var words = new ArrayList<String>();
    words.add(executable().toString());
    words.addAll(args);
    words.addAll(List.of(moreArgs));
    return Programs.builder(words).directory(workingFolder().toFile());
  }

  /** Returns the arguments as the setting {@code args=}, which has quotes of its own. */
  public static String argsSetting(List<String> args) {
    var words = new ArrayList<String>();
    for (String arg : args) {
      boolean isPlain = arg.matches("[^\\s'\"]+");
      String quote = isPlain ? "" : arg.contains("'") ? "\"" : "'";
      words.add(quote + arg + quote);
    }
    return "args=" + String.join(" ", words);
  }

  private List<Path> foldersToSearch(Path home) {
    var folders = new ArrayList<>(List.of(home));
    if (Path.of(program).getParent() == null) {
      for (String entry : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator)) {
        if (!entry.isEmpty()) {
          folders.add(base.resolve(entry.replace("\"", "")));
        }
      }
    }
    return folders;
  }

  private BadInputException cannotStart(String cause) {
    return new BadInputException("Engine \"" + program + "\" cannot start: " + cause);
  }
}
