package kisen.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Consumer;
import kisen.error.BadInputException;
import kisen.error.RunFailedException;
import kisen.export.Destination;
import kisen.export.Outputs;
import kisen.export.OutputsConfig;
import kisen.export.RecordStream;
import kisen.export.RunHeading;
import kisen.game.GameRecord;

/** Copies the games of one export to its one destination, and counts them. */
final class Exporter {
  private final Context context;
  private final GameInput input;
  private final OutputsConfig config;
  private final Destination destination;
  private final RunHeading heading;
  private long games;

  /** Games that can be read more than once. */
  interface GameInput {
    void read(Consumer<GameRecord> games, Consumer<String> note);
  }

  Exporter(Context context, GameInput input, OutputsConfig config, RunHeading heading) {
    this.context = context;
    this.input = input;
    this.config = config;
    this.heading = heading;
    destination = config.destinations().get(0);
  }

  long toStandardOutput() {
    copy(new RecordStream(destination.format(), heading, config.pgn(), context.out())::add);
    return games;
  }

  long toPath() {
    Path path = destination.path();
    boolean isNew = !Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    if (!isNew && Files.isRegularFile(path)) {
      // What is added cannot be taken back, and the next try would add it again.
      input.read(game -> {}, note -> {});
    }
    context.interrupt().installHandler();
    try (var outputs = new Outputs(config, heading)) {
      outputs.create();
      copy(
          game -> {
            outputs.add(game);
            if (outputs.isFull()) {
              outputs.write();
            }
          });
      outputs.write();
    } catch (BadInputException | RunFailedException e) {
      // Half an export would pass for a whole one, and stand in the way of the next try.
      if (isNew && Files.isRegularFile(path)) {
        path.toFile().delete();
      }
      throw e;
    }
    return games;
  }

  private void copy(Consumer<GameRecord> output) {
    input.read(
        game -> {
          if (context.interrupt().isRaised()) {
            throw new RunFailedException("The export was interrupted after " + games + " games.");
          }
          output.accept(game);
          games++;
        },
        context.terminal()::note);
  }
}
