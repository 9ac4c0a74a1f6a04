package kisen.journal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Stores the paths below a run's folder relative to its journal, so that the folder can be moved or
 * copied. That folder is the one that the run was started in, if it holds the journal, or else the
 * journal's own.
 */
public final class RelativePaths {
  /** Stands for the run's folder in an engine's argument or option. */
  private static final String FOLDER = "{folder}";

  private final Path home;
  private final Path root;

  private RelativePaths(Path home, Path root) {
    this.home = home;
    this.root = root;
  }

  /** Returns those for writing the journal of a run that was started in that folder. */
  public static RelativePaths of(Path journal, Path folder) {
    Path home = realFolderOf(journal);
    Path real = real(folder);
    return home.startsWith(real)
        ? new RelativePaths(folder.resolve(real.relativize(home)).normalize(), folder.normalize())
        : new RelativePaths(home, home);
  }

  /** Returns those for reading a journal. */
  public static RelativePaths of(Path journal) {
    return new RelativePaths(realFolderOf(journal), realFolderOf(journal));
  }

  public static Path realFolderOf(Path journal) {
    return Objects.requireNonNull(real(journal).getParent());
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return path.toAbsolutePath().normalize();
    }
  }

  public String store(Path path) {
    return path.normalize().startsWith(root)
        ? home.relativize(path.normalize()).toString().replace(File.separatorChar, '/')
        : path.normalize().toString();
  }

  public Path load(String stored) {
    Path path = Path.of(stored);
    return path.isAbsolute() ? path : home.resolve(path).normalize();
  }

  /** Takes the run's folder out of a text that is a path, or has one after an equals sign. */
  public static String storeText(String text, Path folder) {
    String inside = folder + File.separator;
    int at = text.startsWith(inside) ? 0 : text.indexOf('=') + 1;
    return text.startsWith(inside, at)
        ? text.substring(0, at) + FOLDER + text.substring(at + folder.toString().length())
        : text;
  }

  public static String loadText(String text, Path folder) {
    return text.replace(FOLDER, folder.toString());
  }
}
