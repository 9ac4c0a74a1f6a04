package kisen.soak;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;

/** What users, their tools and power cuts do to the folder of a run. */
final class Mishaps {
  static final String JOURNAL = "run.jsonl";
  static final String KIF = "games.kif";

  /** Each is named for its format. */
  static final List<String> FILES = List.of("games.pgn", "games.csa", "games.epd", "games.psv");

  private final Random random = new Random(2);
  private final Map<String, Integer> counts = new TreeMap<>();
  private Path folder;

  Mishaps(Path folder) {
    this.folder = folder;
  }

  Path folder() {
    return folder;
  }

  Map<String, Integer> counts() {
    return counts;
  }

  /** Deletes or replaces the journal and an output of a run that is playing. */
  void strikeInPlay(int turn) throws IOException {
    boolean deletes = turn % 2 == 0;
    for (Path file : List.of(folder.resolve(JOURNAL), anyFile())) {
      if (deletes) {
        Files.delete(file);
      } else {
        replaceByCopy(file);
      }
    }
    count(deletes ? "deleted in play" : "replaced in play");
  }

  void strikeAfterKill(int turn) throws IOException {
    switch (turn % 4) {
      case 0 -> {
        Files.deleteIfExists(anyFile());
        FileUtils.deleteQuietly(turn % 16 == 0 ? folder.resolve(KIF).toFile() : null);
        count("deleted");
      }
      case 1 -> {
        Path file = anyFile();
        replaceByCopy(file);
        try (var copy = new RandomAccessFile(file.toFile(), "rw")) {
          copy.setLength(random.nextLong(copy.length() + 1));
        }
        count("replaced by an older copy");
      }
      case 2 -> cutPower();
      default -> {
        folder = Files.move(folder, folder.resolveSibling("moved-" + turn));
        count("moved");
      }
    }
  }

  /** Zeroes the end of every file, which is more than a real power cut could take. */
  private void cutPower() throws IOException {
    for (String name : FILES) {
      zeroEnd(folder.resolve(name).toFile(), 0);
    }
    File[] records = folder.resolve(KIF).toFile().listFiles();
    Arrays.sort(records);
    for (int i = Math.max(0, records.length - 20); i < records.length; i++) {
      zeroEnd(records[i], 0);
    }
    try (var lines = Files.newBufferedReader(folder.resolve(JOURNAL))) {
      zeroEnd(folder.resolve(JOURNAL).toFile(), lines.readLine().length() + 1);
    }
    count("zero-filled");
  }

  private void zeroEnd(File path, int spared) throws IOException {
    try (var file = new RandomAccessFile(path, "rw")) {
      long from = Math.max(spared, file.length() - random.nextInt(20_000));
      file.seek(from);
      file.write(new byte[(int) (file.length() - from)]);
    }
  }

  private void replaceByCopy(Path file) throws IOException {
    Files.move(Files.copy(file, folder.resolve("copy")), file, REPLACE_EXISTING);
  }

  private Path anyFile() {
    return folder.resolve(FILES.get(random.nextInt(FILES.size())));
  }

  private void count(String kind) {
    counts.merge(kind, 1, Integer::sum);
  }
}
