package kisen.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import kisen.error.BadInputException;
import kisen.error.RunFailedException;
import kisen.export.Destination;
import kisen.export.Outputs;
import kisen.export.OutputsConfig;
import kisen.export.RecordStream;
import kisen.export.RunHeading;
import kisen.game.GameRecord;
import kisen.report.PositionReport;
import kisen.training.PositionFilter;
import kisen.training.PositionSelector;

/** Copies the games of one export to its one destination, and counts them. */
final class Exporter {
  private static final long STATUS_PERIOD_NANOS = 250_000_000;

  private final Context context;
  private final GameInput input;
  private final OutputsConfig config;
  private final Destination destination;
  private final RunHeading heading;
  private final PositionSelector positions;
  private final long startNanos = System.nanoTime();
  private long statusNanos = startNanos;
  private long games;

  /** Games that can be read more than once. */
  interface GameInput {
    void read(Consumer<GameRecord> games, Consumer<String> note);
  }

  Exporter(
      Context context,
      GameInput input,
      OutputsConfig config,
      RunHeading heading,
      PositionFilter filter) {
    this.context = context;
    this.input = input;
    this.config = config;
    this.heading = heading;
    destination = config.destinations().get(0);
    positions = new PositionSelector(filter, config.storesGamesOnly(), heading.gamesPerPass());
  }

  long toStandardOutput() {
    copy(new RecordStream(destination, heading, config.pgn(), positions, context.out())::add);
    return finished();
  }

  long toPath() {
    Path path = destination.path();
    boolean isNew = !Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    if (!isNew && Files.isRegularFile(path)) {
      // What is added cannot be taken back, and the next try would add it again.
      input.read(game -> {}, note -> {});
    }
    context.interrupt().installHandler();
    try (var outputs = new Outputs(config, heading, positions)) {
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
    return finished();
  }

  private long finished() {
    if (config.keepsScores()) {
      context.terminal().note(PositionReport.line(positions, null));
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
          if (config.keepsScores() && System.nanoTime() - statusNanos >= STATUS_PERIOD_NANOS) {
            statusNanos = System.nanoTime();
            Duration time = Duration.ofNanos(statusNanos - startNanos);
            context.terminal().status(PositionReport.line(positions, time));
          }
        },
        context.terminal()::note);
  }
}
