package kisen.os;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Says how programs are named and started on this system. */
public final class Programs {
  /** What a typed name may lack, in the order to try. WSL runs Windows programs too. */
  public static final List<String> SUFFIXES =
      Os.IS_WINDOWS ? List.of(".exe", ".bat", ".cmd", "") : List.of("", ".exe");

  private Programs() {}

  /** Returns a builder for the program that is the first word. It gets the others as they are. */
  public static ProcessBuilder builder(List<String> words) {
    return Os.IS_WINDOWS ? WindowsCommandLine.builder(words) : new ProcessBuilder(words);
  }

  /** Returns a builder that has the system's shell run a line. */
  public static ProcessBuilder shell(String line) {
    return Os.IS_WINDOWS ? WindowsCommandLine.shell(line) : new ProcessBuilder("sh", "-c", line);
  }

  /** Returns the words that start another kisen, in whatever folder. */
  public static List<String> kisen(Class<?> main) {
    // kisen.exe sets this. Unlike java.exe, it runs from a path in any language.
    String launcher = System.getProperty("kisen.launcher");
    if (launcher != null) {
      return List.of(launcher);
    }
    String classPath =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> Path.of(entry).toAbsolutePath().toString())
            .collect(Collectors.joining(File.pathSeparator));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return List.of(
        java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", classPath, main.getName());
  }
}
