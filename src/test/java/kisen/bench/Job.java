package kisen.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** A command to time. Each run starts in an emptied folder, which holds its files afterwards. */
record Job(Path folder, List<String> words, Map<String, String> environment) {
  private static final long SAMPLE_MILLIS = 20;

  Job with(String variable, Object value) {
    var more = new HashMap<>(environment);
    more.put(variable, value.toString());
    return new Job(folder, words, more);
  }

  /** Returns this job with more arguments, which spaces separate. */
  Job plus(String arguments) {
    var more = new ArrayList<>(words);
    more.addAll(List.of(arguments.split(" ")));
    return new Job(folder, more, environment);
  }

  Job plusWord(String word) {
    return new Job(folder, Stream.concat(words.stream(), Stream.of(word)).toList(), environment);
  }

  Job onOneCore() {
    var pinned = new ArrayList<>(List.of("taskset", "-c", "0"));
    pinned.addAll(words);
    return new Job(folder, pinned, environment);
  }

  /** Runs the command, and returns its wall time. */
  double seconds() throws IOException, InterruptedException {
    ProcessBuilder builder = prepare();
    long start = System.nanoTime();
    requireSuccess(builder.start().waitFor());
    return (System.nanoTime() - start) / 1e9;
  }

  /** Runs the command, and returns its resident megabytes as they were from time to time. */
  List<Double> residentMegabytes() throws IOException, InterruptedException {
    Process process = prepare().start();
    Path status = Path.of("/proc/" + process.pid() + "/status");
    var samples = new ArrayList<Double>();
    while (!process.waitFor(SAMPLE_MILLIS, TimeUnit.MILLISECONDS)) {
      try {
        Files.readAllLines(status).stream()
            .filter(line -> line.startsWith("VmRSS:"))
            .forEach(line -> samples.add(Long.parseLong(line.replaceAll("\\D", "")) / 1024.0));
      } catch (IOException e) {
        // It has just ended.
      }
    }
    requireSuccess(process.exitValue());
    return samples;
  }

  private ProcessBuilder prepare() throws IOException {
    PathUtils.cleanDirectory(Files.createDirectories(folder));
    var builder = new ProcessBuilder(words).directory(folder.toFile());
    builder.environment().putAll(environment);
    return builder
        .redirectOutput(Redirect.to(folder.resolve("stdout").toFile()))
        .redirectError(Redirect.to(folder.resolve("stderr").toFile()));
  }

  private void requireSuccess(int status) throws IOException {
    if (status != 0) {
      throw new IOException(words + " failed: " + Files.readString(folder.resolve("stderr")));
    }
  }
}
