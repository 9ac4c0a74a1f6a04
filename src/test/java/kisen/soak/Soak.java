package kisen.soak;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.LongPredicate;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.apache.commons.io.FilenameUtils;

/**
 * Plays a long match against a faulty engine, kills it, harms its files and resumes it again and
 * again, and checks what is left. {@code make soak} runs it, and docs/architecture.md describes it.
 */
public final class Soak {
  private static final int KILLS = 50;

  /** So many kills come in the last tenth, and the others in the first, so that leaks can show. */
  private static final int LATE_KILLS = 10;

  private static final int KILLED = 128 + 9;
  private static final int GAMES_PER_FAULT = 100;
  private static final long PATIENCE_NANOS = TimeUnit.MINUTES.toNanos(2);
  private static final Pattern PGN_GAME =
      Pattern.compile(
          "\\[Event .*\n\\[GameId \"\\w+-(\\d+)\"]\n(?:\\[.*\n)+\n[^\\[]*?(1-0|0-1|1/2-1/2)\\s*\\z");

  private final Path root;
  private final Mishaps mishaps;
  private final int games;
  private final Random random = new Random(1);
  private final List<Usage> samples = new ArrayList<>();
  private boolean allHold = true;

  private Soak(Path root, int games) {
    this.root = root;
    this.games = games;
    mishaps = new Mishaps(root.resolve("run"));
  }

  /** Takes a folder that holds nothing but the engine run/flaky, and an even number of games. */
  public static void main(String[] args) throws IOException, InterruptedException {
    var soak = new Soak(Path.of(args[0]).toRealPath(), Integer.parseInt(args[1]));
    try {
      soak.play();
      soak.checkRecords();
      soak.checkExports();
      soak.checkUsage();
    } finally {
      soak.engines().forEach(ProcessHandle::destroyForcibly);
    }
    System.exit(soak.allHold ? 0 : 1);
  }

  private void play() throws IOException, InterruptedException {
    Files.writeString(file("book"), "startpos\n");
    String arguments =
        "-engine cmd=./flaky name=sound nodes=1 -engine cmd=./flaky name=faulty args=begun st=0.5"
            + (" -rounds " + games / 2 + " -concurrency 8 -force-concurrency -openings file=book")
            + " -pgnout file=games.pgn -csaout file=games.csa -epdout file=games.epd"
            + " -dataout file=games.psv -kifout dir=games.kif -journal run.jsonl";
    int kills = 0;
    int leftBehind = 0;
    for (int i = 0; i < KILLS; i++) {
      Process kisen = start(i == 0 ? arguments : "resume run.jsonl");
      boolean strikesAtStart = i % 5 == 3;
      if (strikesAtStart) {
        // These fall while it reads the journal, mends the outputs and starts its engines.
        kisen.waitFor(random.nextInt(1500), TimeUnit.MILLISECONDS);
      } else {
        long due = Math.max(gamesAtKill(i), gamesBegun() + 20);
        watch(kisen, begun -> begun >= due);
      }
      if (i % 10 == 2) {
        long notices = journalNotices();
        mishaps.strikeInPlay(i / 10);
        watch(kisen, begun -> journalNotices() > notices);
      }
      kills += kisen.destroyForcibly().waitFor() == KILLED ? 1 : 0;
      leftBehind = Math.max(leftBehind, engines().size());
      if (i > 0 && !strikesAtStart) {
        mishaps.strikeAfterKill(i);
      }
    }
    Process last = start("resume run.jsonl");
    watch(last, begun -> false);
    claim(
        kills == KILLS && last.waitFor() == 0,
        "%d SIGKILLs with resumes at -concurrency 8; the last resume ended with status %d"
            .formatted(kills, last.waitFor()));
    claim(
        leftBehind > 0 && engines().isEmpty(),
        "%d engines or children are left; a kill left up to %d"
            .formatted(engines().size(), leftBehind));
  }

  /** Counts the times that kisen has said that it put its journal back. */
  private long journalNotices() {
    try (var lines = Files.lines(root.resolve("stderr"))) {
      return lines.filter(line -> line.contains("run.jsonl was")).count();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Path file(String name) {
    return mishaps.folder().resolve(name);
  }

  private long gamesAtKill(int index) {
    int early = KILLS - LATE_KILLS;
    double share =
        index < early ? 0.09 * (index + 1) / early : 0.9 + 0.08 * (index - early) / LATE_KILLS;
    return (long) Math.ceil(share * games);
  }

  private Process start(String arguments) throws IOException {
    var command = new ArrayList<>(List.of(Path.of("kisen").toAbsolutePath().toString()));
    command.addAll(List.of(arguments.split(" ")));
    return new ProcessBuilder(command)
        .directory(mishaps.folder().toFile())
        .redirectOutput(Redirect.appendTo(root.resolve("stdout").toFile()))
        .redirectError(Redirect.appendTo(root.resolve("stderr").toFile()))
        .start();
  }

  /** Measures the process while it plays, until it ends or enough games have begun. */
  private void watch(Process kisen, LongPredicate isEnough) throws InterruptedException {
    long begun = gamesBegun();
    long lastProgress = System.nanoTime();
    while (!kisen.waitFor(10, TimeUnit.MILLISECONDS)) {
      if (gamesBegun() > begun) {
        begun = gamesBegun();
        lastProgress = System.nanoTime();
        Usage.of(kisen, begun).ifPresent(samples::add);
        if (isEnough.test(begun)) {
          return;
        }
      } else if (System.nanoTime() - lastProgress > PATIENCE_NANOS) {
        kisen.destroyForcibly();
        throw new IllegalStateException("kisen hangs after " + begun + " games; see " + root);
      }
    }
  }

  private long gamesBegun() {
    return file("begun").toFile().length();
  }

  private List<ProcessHandle> engines() {
    return ProcessHandle.allProcesses()
        .filter(process -> Path.of(process.info().command().orElse("")).startsWith(root))
        .toList();
  }

  private void checkRecords() throws IOException {
    var results = new HashMap<Long, String>();
    var forfeits = new TreeMap<String, Integer>();
    int lines = 0;
    int blamedWrongly = 0;
    try (var journal =
        new ObjectMapper()
            .readerFor(JsonNode.class)
            .<JsonNode>readValues(file(Mishaps.JOURNAL).toFile())) {
      while (journal.hasNext()) {
        JsonNode game = journal.next();
        if (game.get("type").asText().equals("game")) {
          lines++;
          String result = game.get("result").asText();
          results.put(game.get("number").asLong(), result);
          if (!result.equals("1/2-1/2")) {
            forfeits.merge(game.get("ending").asText(), 1, Integer::sum);
            blamedWrongly += game.get(result.equals("1-0") ? "gote" : "sente").asInt() == 0 ? 1 : 0;
          }
        }
      }
    }
    long faults = gamesBegun() / GAMES_PER_FAULT;
    claim(
        faults >= games / GAMES_PER_FAULT && !forfeits.isEmpty(),
        "%d games had a fault injected; forfeits: %s".formatted(faults, forfeits));
    claim(blamedWrongly == 0, "the sound engine lost %d games".formatted(blamedWrongly));
    claim(
        lines == games && LongStream.rangeClosed(1, games).allMatch(results::containsKey),
        "the journal has %d games, each of 1 to %d once".formatted(lines, games));
    checkPgn(results);
  }

  private void checkPgn(Map<Long, String> inJournal) throws IOException {
    var results = new HashMap<Long, String>();
    int records = 0;
    try (var pgn = new Scanner(Files.newBufferedReader(file("games.pgn")))) {
      for (pgn.useDelimiter("(?=\\[Event )"); pgn.hasNext(); records++) {
        var game = PGN_GAME.matcher(pgn.next());
        if (game.matches()) {
          results.put(Long.valueOf(game.group(1)), game.group(2));
        }
      }
    }
    claim(
        records == games && results.equals(inJournal),
        "the PGN has %d games, each once, whole and with the journal's result".formatted(records));
  }

  private void checkExports() throws IOException, InterruptedException {
    System.out.println("        its files were " + mishaps.counts());
    for (String name : Mishaps.FILES) {
      claim(Files.mismatch(file(name), export(name)) < 0, name + " equals an export");
    }
    Path exported = export(Mishaps.KIF);
    boolean same = file(Mishaps.KIF).toFile().list().length == games;
    for (String name : exported.toFile().list()) {
      Path record = file(Mishaps.KIF).resolve(name);
      same &= Files.exists(record) && Files.mismatch(record, exported.resolve(name)) < 0;
    }
    claim(same, "each KIF file equals an export");
  }

  private Path export(String name) throws IOException, InterruptedException {
    String format = FilenameUtils.getExtension(name);
    start("export run.jsonl --format " + format + " --out exported/" + name).waitFor();
    return file("exported/" + name);
  }

  private void checkUsage() {
    checkFlat("resident memory in kB", Usage::kilobytes);
    checkFlat("threads", Usage::threads);
    checkFlat("open files", Usage::files);
  }

  /** The second and ninth tenths are played by one process, and the last by resumed ones. */
  private void checkFlat(String what, ToLongFunction<Usage> measure) {
    long early = median(measure, 1);
    long late = median(measure, 8);
    long resumed = median(measure, 9);
    claim(
        Math.max(late, resumed) <= 1.15 * early,
        "%s: %d from game %d, %d from game %d, %d from game %d"
            .formatted(what, early, games / 10, late, games / 10 * 8, resumed, games / 10 * 9));
  }

  private long median(ToLongFunction<Usage> measure, int tenth) {
    long[] values =
        samples.stream()
            .filter(sample -> sample.games() * 10 / games == tenth)
            .mapToLong(measure)
            .sorted()
            .toArray();
    if (values.length == 0) {
      throw new IllegalStateException("Too few games to measure: play 10000 or more.");
    }
    return values[values.length / 2];
  }

  private void claim(boolean holds, String text) {
    System.out.println((holds ? "ok      " : "FAILED  ") + text);
    allHold &= holds;
  }
}
