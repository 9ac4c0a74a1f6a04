package kisen.soak;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What a process on Linux holds, after so many games of the run. */
record Usage(long games, long kilobytes, long threads, long files) {
  /** Returns nothing if the process has just ended. */
  static Optional<Usage> of(Process process, long games) {
    Path folder = Path.of("/proc", Long.toString(process.pid()));
    try {
      List<String> status = Files.readAllLines(folder.resolve("status"));
      String[] files = folder.resolve("fd").toFile().list();
      long kilobytes = number(status, "VmRSS:");
      return files == null || kilobytes == 0
          ? Optional.empty()
          : Optional.of(new Usage(games, kilobytes, number(status, "Threads:"), files.length));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static long number(List<String> status, String key) {
    return status.stream()
        .filter(line -> line.startsWith(key))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
        .sum();
  }
}
