package kisen.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.tournament.StopSignal;
import org.jspecify.annotations.Nullable;

/** Runs {@code ENGINE bench} as OpenBench does. Its node count tells one search from another. */
final class BenchRun {
  private static final Duration LIMIT = Duration.ofMinutes(10);

  /** Where no number is promised, the engine may have no bench, or one that goes by the clock. */
  private static final Duration LIMIT_WITHOUT_PROMISE = Duration.ofSeconds(10);

  private static final String NUMBER = "(\\d[\\d,]{0,20})";
  private static final Pattern PROMISE =
      Pattern.compile(
          "(?im)\\bbench *[:=] *" + NUMBER + "(?: nodes)?[ .)\\]]*$|^bench +" + NUMBER + " *$");

  private static final Pattern NODES =
      Pattern.compile(
          "(?i)\\bnodes(?: searched)?[ :=]+" + NUMBER + "|" + NUMBER + " +nodes\\b(?!/| per)");

  private BenchRun() {}

  /** Returns the last number that a commit message gives for its bench, or null. */
  static @Nullable String promisedIn(String message) {
    String promised = null;
    for (Matcher found = PROMISE.matcher(message); found.find(); ) {
      promised = number(found);
    }
    return promised;
  }

  /** Returns the node count in the last line that has one, or null. */
  static @Nullable String nodesIn(List<String> lines) {
    String nodes = null;
    for (String line : lines) {
      Matcher found = NODES.matcher(line);
      nodes = !line.startsWith("info") && found.find() ? number(found) : nodes;
    }
    return nodes;
  }

  private static String number(Matcher found) {
    return (found.group(1) != null ? found.group(1) : found.group(2)).replace(",", "");
  }

  /** Returns the node count, or null if there is none. The output is left in the log. */
  static @Nullable String run(
      Path program, Path folder, Path log, boolean isPromised, StopSignal stop) throws IOException {
    var builder = new ProcessBuilder(program.toString(), "bench").directory(folder.toFile());
    try {
      // An engine that ignores its arguments is then waiting for USI.
      Integer status =
          LoggedProcess.run(
              builder, "quit\n", log, isPromised ? LIMIT : LIMIT_WITHOUT_PROMISE, stop);
      return status == null || status != 0 ? null : nodesIn(LoggedProcess.lastLines(log, 100));
    } catch (IOException e) {
      Files.writeString(log, String.valueOf(e.getMessage()));
      return null;
    }
  }
}
