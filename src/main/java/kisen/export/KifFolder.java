package kisen.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.game.GameRecord;
import kisen.os.BusyFiles;
import kisen.os.FileIdentity;
import kisen.text.Bytes;
import kisen.text.Times;
import org.jspecify.annotations.Nullable;

/** A folder with a KIF file for each game, named by its run and number. None is overwritten. */
final class KifFolder implements Output {
  private static final int NUMBER_WIDTH = 6;

  private final Path folder;
  private final String prefix;
  private final boolean inUtf8;
  private final Bytes buffer = new Bytes();
  private final KifText text;

  /** How a record's last line begins, as its bytes read in ISO 8859-1. */
  private final String lastLine;

  /** Null until the folder is opened. */
  private @Nullable Object identity;

  private boolean allAreWhole = true;
  private long games;

  KifFolder(Path folder, RunHeading run, boolean inUtf8) {
    this.folder = folder;
    this.inUtf8 = inUtf8;
    prefix = Times.stamp(run.start()) + "_" + run.runId().substring(0, 8) + "_";
    Charset charset = inUtf8 ? UTF_8 : Charset.forName("windows-31j");
    text = new KifText(run, charset);
    lastLine = new String("\nまで".getBytes(charset), ISO_8859_1);
  }

  @Override
  public void open() throws IOException {
    if (!Files.exists(folder)) {
      Files.createDirectories(folder);
    }
    if (!Files.isDirectory(folder)) {
      throw new IOException("it is a file, and KIF needs a folder");
    }
    if (!Files.isWritable(folder)) {
      throw new AccessDeniedException(folder.toString());
    }
    identity = FileIdentity.of(folder);
  }

  @Override
  public void add(GameRecord game) throws IOException {
    games++;
    if (identity == null) {
      allAreWhole = allAreWhole && isWhole(path(game, 1));
    } else if (Files.isDirectory(folder)) {
      byte[] record = render(game);
      for (int copy = 1; !save(record, path(game, copy)); copy++) {
        // That name is taken.
      }
    } else {
      allAreWhole = false;
    }
  }

  @Override
  public @Nullable Repair resume(long markedGames, SavedGames journal, Consumer<String> warn)
      throws IOException {
    Pattern own = Pattern.compile(prefix + "(\\d{1,18})\\.kifu?");
    Path aside = folder.resolveSibling(folder.getFileName() + ".removed");
    boolean moved = false;
    for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
      Matcher number = own.matcher(name);
      if (number.matches() && !journal.has(Long.parseLong(number.group(1)))) {
        BusyFiles.move(
            folder.resolve(name), Files.createDirectories(aside).resolve(name), REPLACE_EXISTING);
        moved = true;
      }
    }
    if (moved) {
      warn.accept("Games that the journal no longer has were moved to " + aside + ".");
    }
    return allAreWhole ? null : repair();
  }

  @Override
  public @Nullable Repair keepInPlace(SavedGames journal, Consumer<String> warn)
      throws IOException {
    if (allAreWhole && Objects.equals(identity, FileIdentity.of(folder))) {
      return null;
    }
    warn.accept(
        folder
            + " was removed, replaced or emptied"
            + (journal.isKept()
                ? ", so its games are written again."
                : ", and there is no journal."));
    open();
    return repair();
  }

  @Override
  public void countFiles() {
    String[] own = folder.toFile().list((parent, name) -> name.startsWith(prefix));
    allAreWhole &= own != null && own.length >= games;
  }

  /**
   * A file that is neither whole nor a piece of its game has been changed by the user, and stays.
   */
  private Repair repair() {
    allAreWhole = true;
    return game -> {
      if (!isWhole(path(game, 1))) {
        save(render(game), path(game, 1));
      }
    };
  }

  private byte[] render(GameRecord game) {
    buffer.clear();
    buffer.put("#KIF version=2.0 encoding=").put(inUtf8 ? "UTF-8\n" : "Shift_JIS\n");
    text.write(game, buffer);
    return buffer.toArray();
  }

  /** These files are too many to sync, so a power cut can leave any of them short or zeroed. */
  private boolean isWhole(Path file) {
    try {
      String held = Files.readString(file, ISO_8859_1);
      return held.endsWith("\n") && held.indexOf('\0') < 0 && held.lastIndexOf(lastLine) >= 0;
    } catch (IOException e) {
      return false;
    }
  }

  /** Writes or mends a file, or returns false if it holds something else. */
  private static boolean save(byte[] record, Path file) throws IOException {
    try {
      Files.write(file, record, CREATE_NEW);
      return true;
    } catch (FileAlreadyExistsException e) {
      byte[] held = Files.readAllBytes(file);
      boolean isOurs = FileRepair.agreement(held, record) == held.length;
      if (isOurs && !Arrays.equals(held, record)) {
        Files.write(file, record);
      }
      return isOurs;
    } catch (IOException e) {
      Files.deleteIfExists(file);
      throw e;
    }
  }

  private Path path(GameRecord game, int copy) {
    String number = Long.toString(game.pairing().number());
    return folder.resolve(
        prefix
            + "0".repeat(Math.max(0, NUMBER_WIDTH - number.length()))
            + number
            + (copy > 1 ? "_" + copy : "")
            + (inUtf8 ? ".kifu" : ".kif"));
  }

  @Override
  public void close() {}
}
