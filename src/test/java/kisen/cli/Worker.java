package kisen.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import kisen.Installed;
import kisen.Unix;
import kisen.text.ShellWords;
import kisen.usi.ScriptedEngine;

/** Treats the built executable as an OpenBench worker does, and counts what a worker would. */
final class Worker {
  static final String PGN = "PGNs/1.2.3.0.pgn";

  final List<String> lines = new ArrayList<>();

  private final Path folder;
  private final SortedMap<Integer, String> results = new TreeMap<>();
  private final List<String> reasons = new ArrayList<>();

  /** The text of a game in the PGN file. */
  record Game(String tags, String moves) {
    String tag(String name) {
      return tags.lines()
          .filter(t -> t.startsWith("[" + name + " "))
          .toList()
          .get(0)
          .split("\"")[1];
    }
  }

  Worker(Path folder) throws IOException {
    this.folder = folder;
    for (String name : List.of("Engines", "Books", "PGNs")) {
      Files.createDirectory(folder.resolve(name));
    }
    Unix.SHELL.require();
    Files.copy(Installed.kisen(), folder.resolve("fastchess-ob"));
    Files.copy(Installed.kisen(), folder.resolve("shogitest-ob"));
  }

  /** Builds an engine from {@link ScriptedEngine}'s rules. */
  void engine(String name, String... rules) throws IOException {
    var command = new ArrayList<>(ScriptedEngine.command(rules));
    command.add("log=" + name + ".log");
    Path engine = folder.resolve("Engines").resolve(name);
    Files.writeString(engine, "#!/bin/sh\nexec " + ShellWords.join(command) + "\n");
    assertThat(engine.toFile().setExecutable(true)).isTrue();
  }

  String stderr() throws IOException {
    return Files.readString(folder.resolve("stderr"));
  }

  List<String> receivedBy(String engine) throws IOException {
    return Files.readAllLines(folder.resolve("Engines").resolve(engine + ".log"));
  }

  /** Workers split their command as a shell does. */
  Process start(String command) throws IOException {
    var builder = new ProcessBuilder("sh", "-c", "exec " + command).directory(folder.toFile());
    builder.environment().put("KISEN_ARCHIVE", "off");
    return builder.redirectError(folder.resolve("stderr").toFile()).start();
  }

  void run(String command) throws IOException, InterruptedException {
    Process runner = start(command);
    read(runner, Integer.MAX_VALUE);
    assertThat(runner.waitFor()).as(stderr()).isZero();
  }

  /** Reads until so many games are done. Bytes outside ASCII fail, and an empty line would stop. */
  void read(Process runner, int games) throws IOException {
    var out =
        new BufferedReader(new InputStreamReader(runner.getInputStream(), US_ASCII.newDecoder()));
    for (String line; results.size() < games && (line = out.readLine()) != null; ) {
      assertThat(line).isNotBlank();
      lines.add(line);
      if (line.contains("Finished game")) {
        String[] words = line.split(" ");
        results.put(Integer.parseInt(words[2]), words[6]);
        reasons.add(line.split(":")[1]);
      }
    }
  }

  /** Counts pairs by dev's half points, taking dev for sente in each odd game. */
  int[] pentanomial() {
    List<String> bySentePoints = List.of("0-1", "1/2-1/2", "1-0");
    int[] counts = new int[5];
    for (int game = 1; game < results.lastKey(); game += 2) {
      int first = bySentePoints.indexOf(results.get(game));
      int second = bySentePoints.indexOf(results.get(game + 1));
      counts[first + 2 - second]++;
    }
    return counts;
  }

  /** Returns the numbers of crashes, time losses and illegal moves. */
  List<Integer> faults() {
    return List.of(count("disconnect") + count("stalls"), count("on time"), count("illegal"));
  }

  private int count(String text) {
    return (int) reasons.stream().filter(reason -> reason.contains(text)).count();
  }

  /** Requires of each game its tags, one empty line, its moves and one empty line. */
  List<Game> games() throws IOException {
    String text = Files.readString(folder.resolve(PGN));
    assertThat(text).endsWith("\n\n").doesNotContain("\n\n\n");
    String[] parts = text.split("\n\n");
    var games = new ArrayList<Game>();
    for (int i = 0; i < parts.length; i += 2) {
      games.add(new Game(parts[i], parts[i + 1].replace('\n', ' ')));
    }
    return games;
  }
}
