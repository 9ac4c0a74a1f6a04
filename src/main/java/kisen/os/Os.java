package kisen.os;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** Tells which system this is. */
public final class Os {
  public static final boolean IS_WINDOWS = File.separatorChar == '\\';
  static final boolean IS_LINUX = System.getProperty("os.name").equals("Linux");

  /** A Windows console obeys escape sequences only once a program has asked it to. */
  public static final boolean HAS_ANSI_TERMINAL =
      !IS_WINDOWS && !"dumb".equals(System.getenv("TERM"));

  /** What the name of a program ends in. */
  public static final String PROGRAM_SUFFIX = IS_WINDOWS ? ".exe" : "";

  private Os() {}

  /** Returns kisen's folder for files that it can make again. The launcher uses it too. */
  public static Path cacheFolder() {
    Map<String, String> variables = System.getenv();
    String named =
        StringUtils.firstNonEmpty(
            variables.get("XDG_CACHE_HOME"), IS_WINDOWS ? variables.get("LOCALAPPDATA") : null);
    String home = variables.getOrDefault("HOME", System.getProperty("user.home"));
    return (named != null ? Path.of(named) : Path.of(home, ".cache"))
        .toAbsolutePath()
        .resolve("kisen");
  }
}
