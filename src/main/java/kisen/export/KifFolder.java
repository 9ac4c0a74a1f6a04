package kisen.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import kisen.game.GameRecord;
import kisen.text.Bytes;
import kisen.text.Times;
import kisen.tournament.Run;

/** A folder with a KIF file for each game, named by its run and number. None is overwritten. */
final class KifFolder implements Output {
  private static final int NUMBER_WIDTH = 6;

  private final Path folder;
  private final String prefix;
  private final boolean inUtf8;
  private final Bytes buffer = new Bytes();
  private final KifText text;
  private long games;
  private long trustedGames;

  KifFolder(Path folder, Run run, boolean inUtf8) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new IOException("it is a file, and KIF needs a folder");
    }
    if (!Files.isWritable(folder)) {
      throw new AccessDeniedException(folder.toString());
    }
    this.folder = folder;
    this.inUtf8 = inUtf8;
    prefix = Times.stamp(run.start()) + "_" + run.id().substring(0, 8) + "_";
    text = new KifText(run, inUtf8 ? UTF_8 : Charset.forName("windows-31j"));
  }

  @Override
  public void resume(Mark first, Mark last, Consumer<String> warn) {
    trustedGames = last.games();
  }

  /** A file from before the last mark was whole, so any change to it is the user's own. */
  @Override
  public void restore(GameRecord game) throws IOException {
    if (games < trustedGames && path(game, 1).toFile().length() > 0) {
      games++;
    } else {
      add(game);
    }
  }

  @Override
  public void add(GameRecord game) throws IOException {
    games++;
    buffer.clear();
    buffer.put("#KIF version=2.0 encoding=").put(inUtf8 ? "UTF-8\n" : "Shift_JIS\n");
    text.write(game, buffer);
    byte[] record = buffer.toArray();
    int copy = 1;
    while (!save(record, path(game, copy))) {
      copy++;
    }
  }

  /** Writes or completes a file, or returns false if it holds something else. */
  private static boolean save(byte[] record, Path file) throws IOException {
    try {
      Files.write(file, record, CREATE_NEW);
      return true;
    } catch (FileAlreadyExistsException e) {
      return complete(record, file);
    } catch (IOException e) {
      Files.deleteIfExists(file);
      throw e;
    }
  }

  private static boolean complete(byte[] record, Path file) throws IOException {
    if (Files.size(file) > record.length) {
      return false;
    }
    byte[] held = Files.readAllBytes(file);
    if (!Arrays.equals(held, Arrays.copyOf(record, held.length))) {
      return false;
    }
    if (held.length < record.length) {
      Files.write(file, Arrays.copyOfRange(record, held.length, record.length), APPEND);
    }
    return true;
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
  public Mark mark() {
    return new Mark(games, 0, 0);
  }

  @Override
  public void close() {}
}
