package kisen.os;

import java.io.File;

/** Tells which system this is. */
public final class Os {
  public static final boolean IS_WINDOWS = File.separatorChar == '\\';
  static final boolean IS_LINUX = System.getProperty("os.name").equals("Linux");

  /** A Windows console obeys escape sequences only once a program has asked it to. */
  public static final boolean HAS_ANSI_TERMINAL =
      !IS_WINDOWS && !"dumb".equals(System.getenv("TERM"));

  private Os() {}
}
