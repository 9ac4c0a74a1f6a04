package kisen;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.api.condition.OS;

/**
 * What not every system has. A test that needs one of these is skipped without it, and names it:
 * through {@link Needs}, or because a helper that it calls does {@link #require} it.
 */
public enum Unix {
  /** sh, its tools and scripts that start with #!. */
  SHELL(!OS.WINDOWS.isCurrentOs()),
  /** Symbolic links, which take a privilege on Windows, and permission bits. */
  LINKS_AND_MODES(!OS.WINDOWS.isCurrentOs()),
  /** A Java program whose pipe ends when it closes System.out. */
  CLOSABLE_STDOUT(!OS.WINDOWS.isCurrentOs()),
  /** The engines and browsers that Debian packages. */
  PACKAGES(!OS.WINDOWS.isCurrentOs()),
  /** Signals to process groups, sent with Linux's tools. */
  SIGNALS(OS.LINUX.isCurrentOs()),
  /** Named pipes, /dev and /proc, and programs in Linux's format. */
  LINUX_FILES(OS.LINUX.isCurrentOs());

  final boolean isPresent;

  Unix(boolean isPresent) {
    this.isPresent = isPresent;
  }

  public void require() {
    assumeTrue(isPresent, reason());
  }

  String reason() {
    return "needs Unix." + name();
  }
}
