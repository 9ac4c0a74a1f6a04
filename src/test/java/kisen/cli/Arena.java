package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kisen.Await;
import kisen.Unix;
import kisen.usi.ScriptedEngine;

/**
 * A folder in which scripted engines A and B play from the even start, unless a test writes another
 * book. The run is saved in run.jsonl, and the engines log what they receive in A.log and B.log.
 */
final class Arena {
  static final String JOURNAL = "run.jsonl";
  static final String DRAW = "Draw by 4-fold repetition";

  /** For a run in which an engine outwaits a limit, and no other may pass meanwhile: a week. */
  static final String NO_PING_LIMIT = "-ping-ms 604800000";

  final Path folder;
  private final List<String> engines = new ArrayList<>();

  Arena(Path folder) {
    this.folder = folder;
    write("book.sfen", "startpos\n");
  }

  /** Adds a {@link ScriptedEngine} with settings such as "nodes=1", and its rules. */
  Arena engine(String name, String settings, String... rules) {
    engines.addAll(ScriptedEngine.flags(name, withLogs(name, rules)));
    engines.addAll(words(settings));
    return this;
  }

  /** Adds an engine that a shell script starts with {@code "$@"}. */
  Arena wrapped(String name, String settings, String script, String... rules) {
    script(name + ".sh", script, ScriptedEngine.command(withLogs(name, rules)));
    engines.addAll(List.of("-engine", "name=" + name, "cmd=./" + name + ".sh"));
    engines.addAll(words(settings));
    return this;
  }

  /** Writes a book of 81 openings, so that no pair of a short run repeats another. */
  Arena distinctOpenings() {
    var book = new StringBuilder();
    for (int i = 0; i < 81; i++) {
      book.append("sfen 4k4/9/9/9/9/9/9/9/4K4 b %sP%sp 1\n".formatted(1 + i / 9, 1 + i % 9));
    }
    write("book.sfen", book.toString());
    return this;
  }

  /** Writes a shell script in which {@code "$@"} runs the command. */
  void script(String file, String script, List<String> command) {
    Unix.SHELL.require();
    write(file, "#!/bin/sh\nset -- '" + String.join("' '", command) + "'\n" + script + "\n");
    assertThat(folder.resolve(file).toFile().setExecutable(true)).isTrue();
  }

  private static String[] withLogs(String name, String[] rules) {
    return Stream.concat(Stream.of("log=" + name + ".log", "start=pid"), Stream.of(rules))
        .toArray(String[]::new);
  }

  /** Returns the arguments of a run with these further flags. */
  List<String> arguments(String flags) {
    var arguments = new ArrayList<>(engines);
    arguments.addAll(words("-openings file=book.sfen -journal " + JOURNAL + " " + flags));
    return arguments;
  }

  Kisen play(String flags) {
    return Kisen.run(folder, arguments(flags));
  }

  /** Plays one pair, which must end normally and leave no process behind. */
  Kisen playPair(String flags) {
    Kisen run = play("-rounds 1 " + flags);
    assertThat(run.status()).as(run.err()).isZero();
    awaitNoProcessLeft();
    return run;
  }

  Kisen resume(String flags) {
    return Kisen.run(folder, words("resume " + JOURNAL + " " + flags));
  }

  /** Returns what {@code kisen report --json} says of the run. */
  JsonNode report() {
    try {
      return new ObjectMapper().readTree(Kisen.run(folder, "report", JOURNAL, "--json").out());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> words(String text) {
    return text.isBlank() ? List.of() : List.of(text.strip().split(" +"));
  }

  /** Returns the text in braces of each "Finished game" line. */
  static List<String> endings(Kisen run) {
    return run.out()
        .lines()
        .filter(line -> line.startsWith("Finished game"))
        .map(line -> line.substring(line.indexOf('{') + 1, line.length() - 1))
        .toList();
  }

  /** Returns the journal's games, read without kisen's help. */
  List<JsonNode> games() {
    var games = new ArrayList<JsonNode>();
    try (var lines =
        new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(read(JOURNAL))) {
      lines.forEachRemaining(games::add);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return games.stream().filter(line -> line.path("type").asText().equals("game")).toList();
  }

  List<Integer> gameNumbers() {
    return games().stream().map(game -> game.get("number").asInt()).toList();
  }

  /** Returns the number of each game that games.pgn holds from its first tag to its result. */
  List<Integer> numbersInPgn() {
    return Pattern.compile("\\[GameId \"\\w+-(\\d+)\"]\n(\\[.*]\n)+\n[^\\[]*(1-0|0-1|1/2-1/2)\n")
        .matcher(read("games.pgn"))
        .results()
        .map(game -> Integer.parseInt(game.group(1)))
        .toList();
  }

  /** Returns the commands with this beginning that an engine received. */
  List<String> received(String engine, String start) {
    return read(engine + ".log").lines().filter(line -> line.startsWith(start)).toList();
  }

  int starts(String engine) {
    return (int) received(engine, "usi").stream().filter("usi"::equals).count();
  }

  /** Returns the processes that wrote their ids to the file "pids", and still run. */
  List<ProcessHandle> processes() {
    return read("pids")
        .lines()
        .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
        // A dead process that nobody has waited for has no program.
        .filter(process -> process.info().command().isPresent())
        .toList();
  }

  void awaitNoProcessLeft() {
    Await.until("the end of every engine", () -> processes().isEmpty());
  }

  void awaitFile(String file) {
    Await.until(file, () -> Files.exists(folder.resolve(file)));
  }

  /** Returns a file's text, which is empty if there is no such file. */
  String read(String file) {
    try {
      Path path = folder.resolve(file);
      return Files.exists(path) ? new String(Files.readAllBytes(path), UTF_8) : "";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void write(String file, String text) {
    try {
      Files.createDirectories(folder.resolve(file).getParent());
      Files.writeString(folder.resolve(file), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
