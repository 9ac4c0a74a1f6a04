package kisen.os;

import java.io.File;

/** Tells which system this is. */
public final class Os {
  public static final boolean IS_WINDOWS = File.separatorChar == '\\';
  static final boolean IS_LINUX = System.getProperty("os.name").equals("Linux");

  private Os() {}
}
