package kisen.usi;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * The files that make an engine what it is, and their fingerprints. Results from before and after a
 * rebuild or a new network must not be added up, so each start checks them. Thread-safe.
 */
public final class EngineFiles {
  /** The fingerprint of a file that cannot be read. */
  private static final String MISSING = "missing";

  /** An option with one of these in its name is taken for a file that the engine writes. */
  private static final List<String> WRITTEN =
      List.of("log", "debug", "save", "output", "learn", "experience", "persist", "cache", "csa");

  /** An argument with one of these endings is the engine itself, run by an interpreter. */
  private static final List<String> PROGRAMS = List.of(".jar", ".py", ".js", ".sh", ".exe", ".dll");

  /** Of a folder that holds other things too, only files with these endings count. */
  private static final List<String> NETWORKS =
      List.of("nn.bin", "_synthesized.bin", ".nnue", ".onnx");

  private static final int MAX_FILES_IN_FOLDER = 64;

  private final Map<Path, String> fingerprints;

  /** Each file's size and time when it last matched, which spare reading it again. */
  private final Map<Path, String> stamps = new HashMap<>();

  /** Takes fingerprints from an earlier time, to compare the files with. */
  public EngineFiles(Map<Path, String> fingerprints) {
    this.fingerprints = new LinkedHashMap<>(fingerprints);
  }

  /**
   * Fingerprints the program, and the files and folders that its options name, by default or as
   * set.
   *
   * @param ours the files and folders that kisen itself writes, which are passed over
   */
  public static EngineFiles of(EngineConfig config, EngineIdentity identity, List<Path> ours) {
    var named = new ArrayList<String>();
    for (String arg : config.command().args()) {
      if (PROGRAMS.contains(arg.substring(Math.max(0, arg.lastIndexOf('.'))))) {
        named.add(arg);
      }
    }
    for (Setting setting : config.options()) {
      if (!isWritten(setting.name())) {
        named.add(setting.value());
      }
    }
    for (UsiOption option : identity.options()) {
      if (option.isText() && !isWritten(option.name())) {
        named.add(identity.valueInPlay(option.name(), config));
      }
    }
    var files = new EngineFiles(Map.of());
    files.accept(config.command().executable().normalize());
    Path folder = config.command().workingFolder().normalize();
    for (String name : named) {
      for (Path file : filesNamed(folder, name, ours)) {
        files.accept(file);
      }
    }
    return files;
  }

  /** Returns the fingerprints, the program's first. */
  public synchronized Map<Path, String> fingerprints() {
    return new LinkedHashMap<>(fingerprints);
  }

  /** Returns the files that no longer match. */
  public synchronized List<Path> changed() {
    var changed = new ArrayList<Path>();
    for (Map.Entry<Path, String> entry : fingerprints.entrySet()) {
      Path file = entry.getKey();
      String stamp = stamp(file);
      if (stamp.equals(stamps.get(file)) || fingerprint(file).equals(entry.getValue())) {
        stamps.put(file, stamp);
      } else {
        changed.add(file);
      }
    }
    return changed;
  }

  /** Takes a file as it is now, and returns its fingerprint. */
  public synchronized String accept(Path file) {
    stamps.put(file, stamp(file));
    String fingerprint = fingerprint(file);
    fingerprints.put(file, fingerprint);
    return fingerprint;
  }

  private static boolean isWritten(String option) {
    String name = option.toLowerCase(Locale.ROOT);
    for (String word : WRITTEN) {
      if (name.contains(word)) {
        return true;
      }
    }
    return false;
  }

  /** A folder counts with the files right in it. In one with other uses, only networks do. */
  private static List<Path> filesNamed(Path workingFolder, @Nullable String name, List<Path> ours) {
    if (name == null || name.isEmpty()) {
      return List.of();
    }
    try {
      Path path = workingFolder.resolve(name).normalize();
      if (!Files.isDirectory(path)) {
        return Files.isRegularFile(path) && !ours.contains(path) ? List.of(path) : List.of();
      }
      try (Stream<Path> entries = Files.list(path)) {
        List<Path> files = entries.filter(Files::isRegularFile).sorted().toList();
        boolean hasOtherUses =
            files.size() > MAX_FILES_IN_FOLDER
                || workingFolder.startsWith(path)
                || ours.stream().anyMatch(our -> our.startsWith(path));
        return hasOtherUses
            ? files.stream().filter(file -> isNetwork(file) && !ours.contains(file)).toList()
            : files;
      }
    } catch (InvalidPathException | IOException e) {
      return List.of();
    }
  }

  private static boolean isNetwork(Path file) {
    return NETWORKS.stream().anyMatch(file.toString()::endsWith);
  }

  private static String stamp(Path file) {
    try {
      var attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return attributes.size()
          + " "
          + attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS)
          + " "
          + attributes.fileKey();
    } catch (IOException e) {
      return MISSING;
    }
  }

  /** Two CRCs guard against accidents as well as a digest does, at many times its speed. */
  private static String fingerprint(Path file) {
    var first = new CRC32();
    var second = new CRC32C();
    long size = 0;
    byte[] chunk = new byte[1 << 16];
    try (InputStream in = Files.newInputStream(file)) {
      for (int read; (read = in.read(chunk)) >= 0; size += read) {
        first.update(chunk, 0, read);
        second.update(chunk, 0, read);
      }
    } catch (IOException e) {
      return MISSING;
    }
    return size + "-" + Long.toHexString(first.getValue() << 32 | second.getValue());
  }
}
