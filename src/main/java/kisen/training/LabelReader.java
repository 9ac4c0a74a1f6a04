package kisen.training;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.training.TrainingRecord.Step;
import org.jspecify.annotations.Nullable;

/**
 * Reads the labelled positions of a file in order. Where records have one size, it checks blocks of
 * them on several cores.
 */
final class LabelReader {
  private static final int RECORDS_PER_BLOCK = 2048;

  /** The thread that takes the labels keeps up with no more. */
  private static final int MAX_BLOCKS_AT_ONCE = 8;

  private final TrainingFormat format;
  private final long toName;
  private long games;

  /** What is kept of a labelled position, which is far less than a {@link Position} takes. */
  record Label(
      long hash,
      int moveNumber,
      Side mover,
      Step step,
      @Nullable Side winner,
      @Nullable String sfen) {}

  /** The labels of a block, up to any record that is bad. */
  private record Block(List<Label> labels, @Nullable IOException failure) {}

  /** The first so many labels get their SFEN. */
  LabelReader(TrainingFormat format, long toName) {
    this.format = format;
    this.toName = toName;
  }

  /** Fails at a bad record, once the labels before it are passed on. */
  void read(InputStream in, Consumer<Label> out) throws IOException {
    if (format.storesGames()) {
      readRecords(TrainingReader.buffered(in), 0, out);
    } else {
      readBlocks(in, out);
    }
  }

  /** Returns how many games have been read, in a format that stores them. */
  long games() {
    return games;
  }

  private void readBlocks(InputStream in, Consumer<Label> out) throws IOException {
    int atOnce = Math.min(MAX_BLOCKS_AT_ONCE, 2 * Runtime.getRuntime().availableProcessors());
    var pending = new ArrayDeque<CompletableFuture<Block>>();
    boolean hasMore = true;
    for (long records = 0; hasMore || !pending.isEmpty(); ) {
      if (hasMore && pending.size() < atOnce) {
        byte[] bytes = in.readNBytes(RECORDS_PER_BLOCK * format.recordSize());
        long before = records;
        pending.add(CompletableFuture.supplyAsync(() -> check(bytes, before)));
        records += RECORDS_PER_BLOCK;
        hasMore = bytes.length == RECORDS_PER_BLOCK * format.recordSize();
      } else {
        Block block = pending.remove().join();
        block.labels.forEach(out);
        if (block.failure != null) {
          throw block.failure;
        }
      }
    }
  }

  private Block check(byte[] bytes, long recordsBefore) {
    var labels = new ArrayList<Label>(RECORDS_PER_BLOCK);
    try {
      readRecords(
          TrainingReader.buffered(new ByteArrayInputStream(bytes)), recordsBefore, labels::add);
      return new Block(labels, null);
    } catch (IOException e) {
      return new Block(labels, e);
    }
  }

  private void readRecords(InputStream in, long recordsBefore, Consumer<Label> out)
      throws IOException {
    var reader = new TrainingReader(format, in, recordsBefore);
    long index = recordsBefore;
    for (TrainingRecord record = reader.next(); record != null; record = reader.next()) {
      Position position = record.start();
      for (int i = 0; i < record.steps().size(); i++) {
        if (i > 0) {
          position.make(record.steps().get(i - 1).move());
        }
        Step step = record.steps().get(i);
        if (step.isLabelled()) {
          String sfen = index++ < toName ? position.toString() : null;
          out.accept(
              new Label(
                  position.hash(),
                  position.moveNumber(),
                  position.sideToMove(),
                  step,
                  record.winner(),
                  sfen));
        }
      }
      if (format.storesGames()) {
        games++;
      }
    }
  }
}
