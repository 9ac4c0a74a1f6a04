package kisen.cli;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.error.RunFailedException;
import kisen.game.FaultEvidence;
import kisen.game.GameRecord;
import kisen.game.PlayerFault;
import kisen.os.StandardOutput;
import kisen.run.RunHeader;
import kisen.shogi.Side;
import kisen.usi.Dialogue;
import kisen.usi.DialogueSender;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;
import kisen.usi.Prompt;
import kisen.usi.Watchdog;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** {@code kisen export --format usi}: what one engine was sent, as text or to an engine again. */
final class DialogueExport {
  private final Context context;
  private final RunHeader header;
  private final Exporter.GameInput input;
  private final int engine;
  private final EngineConfig config;
  private long games;

  /** The last game so far. */
  private @Nullable GameRecord last;

  private boolean lacksPonders;

  /**
   * Reads the games once, so that nothing is written if they cannot be.
   *
   * @param named the engine, or null for the one that is at fault in the games
   */
  DialogueExport(
      Context context, RunHeader header, Exporter.GameInput input, @Nullable FlagValue named) {
    this.context = context;
    this.header = header;
    this.input = input;
    var players = new TreeSet<Integer>();
    var culprits = new TreeSet<Integer>();
    input.read(
        game -> {
          players.addAll(List.of(game.pairing().sente(), game.pairing().gote()));
          Side culprit = game.culprit();
          if (culprit != null) {
            culprits.add(game.pairing().engine(culprit));
          }
        },
        context.terminal()::note);
    engine = choose(named, players, culprits);
    config = header.spec().match().engines().get(engine);
  }

  private int choose(@Nullable FlagValue named, Set<Integer> players, Set<Integer> culprits) {
    List<String> names = header.spec().match().names();
    String choices = GameFilterFlags.choices(players.stream().map(names::get));
    if (players.isEmpty()) {
      throw new BadInputException("No game matches, so there is no dialogue.");
    } else if (named != null) {
      int index = GameFilterFlags.indexOf(named, names);
      if (!players.contains(index)) {
        throw named.refused("it did not play there. Name " + choices + ".");
      }
      return index;
    } else if (culprits.size() != 1) {
      throw new BadInputException(
          (culprits.isEmpty() ? "No engine is" : "Several engines are")
              + (" at fault there. Add --engine with " + choices + "."));
    }
    return culprits.iterator().next();
  }

  long toStandardOutput() {
    write(
        bytes -> {
          context.out().writeBytes(bytes);
          if (context.out().checkError()) {
            throw StandardOutput.failure();
          }
        });
    context.terminal().note("For an engine that searches in the background, use --send ENGINE.");
    return games;
  }

  long toPath(Path path) {
    boolean isNew = !Files.exists(path);
    try {
      PathUtils.createParentDirectories(path);
      try (OutputStream out = Files.newOutputStream(path, CREATE, APPEND)) {
        write(bytes -> Uncheck.run(() -> out.write(bytes)));
      } catch (UncheckedIOException e) {
        throw e.getCause();
      }
    } catch (IOException e) {
      if (isNew) {
        path.toFile().delete();
      }
      throw IoFailures.cannotWrite("the dialogue", path, e);
    }
    return games;
  }

  private void write(Consumer<byte[]> out) {
    var text = new StringBuilder();
    Consumer<List<Prompt>> writer =
        prompts -> {
          text.setLength(0);
          prompts.forEach(prompt -> text.append(prompt.command()).append('\n'));
          out.accept(text.toString().getBytes(config.encoding()));
        };
    writer.accept(forEachGame(writer).end());
  }

  /**
   * Starts a program and sends it the dialogue, and returns the exit status.
   *
   * @throws RunFailedException if it ends before it has given every answer
   */
  int sendTo(FlagValue typed) {
    EngineCommand command = commandOf(typed);
    context.interrupt().installHandler();
    try (var watchdog = new Watchdog();
        var sender = new DialogueSender(watchdog, command, config.encoding(), context.terminal())) {
      context
          .interrupt()
          .guard(() -> forEachGame(prompts -> send(sender, prompts)), watchdog::close);
    } catch (RunFailedException e) {
      if (context.interrupt().awaitLateSignal()) {
        return ExitStatus.INTERRUPTED;
      }
      throw e;
    }
    context.terminal().note("The engine answered every command.");
    suggestEarlierGames();
    return ExitStatus.OK;
  }

  /** The program runs in the current folder, as it would at the end of a pipe. */
  private EngineCommand commandOf(FlagValue typed) {
    List<String> words = isOnePath(typed.text()) ? List.of(typed.text()) : typed.words();
    if (words.isEmpty()) {
      throw typed.expected("a program, and any arguments");
    }
    Path folder = context.folder();
    var command = new EngineCommand(folder, words.get(0), folder, words.subList(1, words.size()));
    try {
      command.executable();
    } catch (BadInputException e) {
      throw typed.refused("there is no such program here or on the PATH, or it cannot be run.");
    }
    return command;
  }

  private boolean isOnePath(String text) {
    try {
      return Files.isRegularFile(context.folder().resolve(text));
    } catch (InvalidPathException e) {
      return false;
    }
  }

  private void send(DialogueSender sender, List<Prompt> prompts) {
    try {
      sender.send(prompts);
    } catch (PlayerFault fault) {
      long number = Objects.requireNonNull(last).pairing().number();
      throw new RunFailedException(
          "In game " + number + " the engine " + fault.getMessage() + ".", fault);
    }
  }

  private Dialogue forEachGame(Consumer<List<Prompt>> action) {
    List<String> handshake = header.engines().get(engine).handshake();
    if (handshake == null) {
      context
          .terminal()
          .note("This journal does not say which options kisen set, so only yours are sent.");
    }
    var dialogue =
        new Dialogue(
            header.spec().match().engines(), engine, handshake == null ? List.of() : handshake);
    input.read(
        game -> {
          if (game.pairing().sente() == engine || game.pairing().gote() == engine) {
            last = game;
            games++;
            noteMissingPonders(game);
            action.accept(dialogue.of(game));
          }
        },
        note -> {});
    return dialogue;
  }

  private void noteMissingPonders(GameRecord game) {
    if (config.ponder() && !lacksPonders && evidenceIn(game) == null) {
      lacksPonders = true;
      context.terminal().note("Only a fault's evidence has the ponders, so others are left out.");
    }
  }

  private void suggestEarlierGames() {
    FaultEvidence evidence = last == null ? null : evidenceIn(last);
    if (games == 1 && last != null && evidence != null && !evidence.earlierGames().isEmpty()) {
      String numbers = ListedGame.joined(evidence.earlierGames()) + "," + last.pairing().number();
      context.terminal().note("To send its process's earlier games first: --game " + numbers);
    }
  }

  private @Nullable FaultEvidence evidenceIn(GameRecord game) {
    Side culprit = game.culprit();
    return culprit != null && game.pairing().engine(culprit) == engine ? game.evidence() : null;
  }
}
