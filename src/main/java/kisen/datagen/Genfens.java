package kisen.datagen;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import kisen.book.Opening;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.game.PlayerFault;
import kisen.shogi.InvalidPositionException;
import kisen.text.Printable;
import kisen.tournament.StopSignal;
import kisen.usi.EngineConfig;
import kisen.usi.EngineProcess;
import kisen.usi.SupervisedThread;
import kisen.usi.Watchdog;

/**
 * The caller's side of OpenBench's {@code genfens} command.
 *
 * <p>One thread takes a line from each copy of the engine in turn. A copy that is ahead waits on
 * its full pipe, so nothing piles up in memory.
 */
public final class Genfens {
  private static final Duration SILENCE = Duration.ofSeconds(15);
  private static final String PREFIX = "info string genfens ";
  private static final String DOING = "in genfens";

  private final EngineConfig engine;
  private final GenfensConfig config;
  private final Path out;
  private final Duration silence;

  Genfens(EngineConfig engine, GenfensConfig config, Path out, Duration silence) {
    this.engine = engine;
    this.config = config;
    this.out = out;
    this.silence = silence;
  }

  /**
   * Writes exactly the openings asked for as a book: those of the first copy, then of the second.
   *
   * @param out a file that is empty or does not exist, in a folder that does
   * @return false if the signal stopped the work, in which case nothing is written
   * @throws kisen.error.RunFailedException if a copy stalls, exits early or gives a bad position
   */
  public static boolean generate(
      EngineConfig engine, GenfensConfig config, long seed, int copies, Path out, StopSignal stop) {
    return new Genfens(engine, config, out, SILENCE).generate(seed, copies, stop);
  }

  boolean generate(long seed, int copies, StopSignal stop) {
    if (out.toFile().length() > 0) {
      throw new BadInputException(out + " already exists. Remove it, or name another journal.");
    }
    try (var parts = new BookParts(out)) {
      EngineWork.Job task =
          watchdog -> {
            List<EngineProcess> running = start(watchdog, seed, Math.min(copies, config.count()));
            SupervisedThread.run(() -> gather(running, parts));
          };
      boolean finished = EngineWork.run(engine, DOING, stop, task);
      if (finished) {
        parts.join();
      }
      return finished;
    } catch (IOException e) {
      throw IoFailures.cannotWrite("the openings", out, e);
    }
  }

  private List<EngineProcess> start(Watchdog watchdog, long seed, int copies) {
    String rest = (" book " + bookName() + " " + config.args()).stripTrailing();
    var running = new ArrayList<EngineProcess>();
    int given = 0;
    for (int copy = 0; copy < copies; copy++) {
      int share = config.count() / copies + (copy < config.count() % copies ? 1 : 0);
      String command = "genfens " + share + " seed " + Long.toUnsignedString(seed + given) + rest;
      running.add(watchdog.start(engine.command(), engine.encoding(), null, command, "quit"));
      given += share;
    }
    return running;
  }

  /** Most engines end the name at a space, which a path from their own folder may well avoid. */
  private String bookName() {
    Path book = config.book();
    if (book == null) {
      return "None";
    }
    try {
      Path file = book.toRealPath();
      Path folder = engine.command().workingFolder().toRealPath();
      boolean shorten = file.toString().contains(" ") && file.getRoot().equals(folder.getRoot());
      return (shorten ? folder.relativize(file) : file).toString();
    } catch (IOException e) {
      throw IoFailures.cannotRead("the book", book, e);
    }
  }

  private void gather(List<EngineProcess> running, BookParts parts) throws PlayerFault {
    try {
      for (int i = 0; i < config.count(); i++) {
        int copy = i % running.size();
        parts.add(copy, next(running.get(copy), i).line());
      }
    } catch (IOException e) {
      throw IoFailures.cannotWrite("the openings", out, e);
    }
  }

  private Opening next(EngineProcess copy, int gathered) throws PlayerFault {
    String text;
    try {
      text = copy.readUntil("print an opening", silence, line -> line.startsWith(PREFIX));
    } catch (PlayerFault fault) {
      String progress = " after " + gathered + " of " + config.count() + " openings";
      throw new PlayerFault(fault.ending(), fault.getMessage() + progress, fault.lastLines());
    }
    try {
      return Opening.parse(text.substring(PREFIX.length()));
    } catch (InvalidPositionException e) {
      throw EngineWork.failure(
          engine,
          DOING,
          "printed \"" + Printable.excerpt(text) + "\", but " + e.getMessage() + ".");
    }
  }
}
