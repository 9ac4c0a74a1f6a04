package kisen.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import kisen.journal.JournalReader;
import org.apache.commons.io.file.PathUtils;

/**
 * Times the built {@code ./kisen} beside the {@link Floor}, on Linux. {@code make bench} runs it,
 * and docs/performance.md explains the rows and the variables.
 */
final class Benchmark {
  private static final int DISTINCT_GAMES = 5000;
  private static final int OUTPUT_GAMES = 6000;
  private static final String JOURNAL = "run.jsonl";

  private final Path work;
  private final Jobs jobs;
  private final String peer = variable("PEER", "");
  private final int runs = Integer.parseInt(variable("RUNS", "3"));
  private final long seed = Long.parseLong(variable("SEED", "1"));

  private interface Section {
    void run() throws IOException, InterruptedException;
  }

  private Benchmark(Path work) {
    this.work = work;
    jobs = new Jobs(work, peer);
  }

  /** The argument is a scratch folder that holds the replay engine. */
  public static void main(String[] args) throws IOException, InterruptedException {
    var benchmark = new Benchmark(Path.of(args[0]).toAbsolutePath());
    benchmark.writeGames();
    var sections = new LinkedHashMap<String, Section>();
    sections.put("games", benchmark::games);
    sections.put("outputs", benchmark::outputs);
    sections.put("launch", benchmark::launch);
    sections.put("slots", benchmark::slots);
    sections.put("memory", benchmark::memory);
    sections.put("clock", benchmark::clock);
    sections.put("journal", benchmark::journal);
    sections.put("commands", benchmark::commands);
    for (String name : variable("ONLY", String.join(",", sections.keySet())).split(",")) {
      sections.get(name).run();
    }
    PathUtils.deleteDirectory(benchmark.work.resolve("run"));
  }

  private static String variable(String name, String fallback) {
    String value = System.getenv(name);
    return value == null || value.isEmpty() ? fallback : value;
  }

  private void writeGames() throws IOException {
    String given = variable("REPLAY", "");
    List<String> games =
        given.isEmpty()
            ? ReplayGames.generate(DISTINCT_GAMES, seed)
            : Files.readAllLines(Path.of(given));
    Files.write(work.resolve("games.txt"), games);
    Files.write(work.resolve("book.epd"), ReplayGames.book(games));
    Files.write(work.resolve("few-games.txt"), games.subList(0, 100));
    Files.write(work.resolve("few.epd"), ReplayGames.book(games.subList(0, 100)));
  }

  private void games() throws IOException, InterruptedException {
    compare(
        "10,000 games, concurrency 2",
        jobs.kisen(10_000, 2),
        jobs.floor(10_000, 2),
        jobs.peer(10_000, 2));
    compare(
        "8,000 games, all on one core",
        jobs.kisen(8000, 1).onOneCore(),
        jobs.floor(8000, 1).onOneCore(),
        jobs.peer(8000, 1).onOneCore());
    compare(
        "8,000 games, 20 info lines, concurrency 2",
        jobs.kisen(8000, 2).with("REPLAY_INFO", 20),
        jobs.floor(8000, 2).with("REPLAY_INFO", 20),
        jobs.peer(8000, 2).with("REPLAY_INFO", 20));
    compare(
        "4,000 games, -use-affinity; the floor on one core, the peer free",
        jobs.kisen(4000, 1).plus("-use-affinity"),
        jobs.floor(4000, 1).onOneCore(),
        jobs.peer(4000, 1));
    compare(
        "20 games, 100 ms in isready",
        jobs.kisen(20, 1).with("REPLAY_READY_MS", 100),
        jobs.floor(20, 1).with("REPLAY_READY_MS", 100),
        jobs.peer(20, 1).with("REPLAY_READY_MS", 100));
  }

  private void launch() throws IOException, InterruptedException {
    ReplayGames.writeFairyBook(work.resolve("big.epd"), 550_000, seed);
    Path games = work.resolve("few-games.txt");
    Job small = jobs.kisen("nodes=1000", "few.epd", 2, 1).with("REPLAY_GAMES", games);
    Job big = jobs.kisen("nodes=1000", "big.epd order=random", 2, 1).with("REPLAY_GAMES", games);
    double[] times =
        medians(5 * runs, small, jobs.floor("few.epd", 2, 1).with("REPLAY_GAMES", games), big);
    print(
        "Launch to the end of one pair: %.3f s, floor %.3f s, %.2f x",
        times[0], times[1], times[0] / times[1]);
    print(
        "The same with 550,000 lines: %.3f s, %.2f x the small book, %.0f MB",
        times[2], times[2] / times[0], Collections.max(big.residentMegabytes()));
  }

  private void slots() throws IOException, InterruptedException {
    for (int concurrency : new int[] {128, 256, 512, 1024}) {
      Job job =
          jobs.kisen("nodes=1000", "few.epd", concurrency, concurrency)
              .with("REPLAY_GAMES", work.resolve("few-games.txt"));
      // Every slot starts its engines before the first has finished a game.
      double time = medians(runs, job.with("REPLAY_READY_MS", 2000))[0];
      print("One game in each of %d slots, with 2 s in each isready: %.2f s", concurrency, time);
    }
  }

  private void memory() throws IOException, InterruptedException {
    for (int concurrency : new int[] {2, 64}) {
      List<Double> samples = jobs.kisen(40_000, concurrency).residentMegabytes();
      print(
          "40,000 games at concurrency %d: %.0f MB after a third, %.0f MB after two, %.0f MB at most",
          concurrency,
          samples.get(samples.size() / 3),
          samples.get(2 * samples.size() / 3),
          Collections.max(samples));
    }
  }

  private void clock() throws IOException, InterruptedException {
    int cores = Runtime.getRuntime().availableProcessors();
    Job job = jobs.kisen("tc=0.2+0.002", "book.epd", 10_000, cores);
    job.plus("-journal " + JOURNAL).with("KISEN_JAVA_OPTS", "-Xlog:gc:file=gc.log").seconds();
    LongStream.Builder micros = LongStream.builder();
    var faults = new AtomicLong();
    Path journal = job.folder().resolve(JOURNAL);
    try (JournalReader reader = JournalReader.open(journal)) {
      reader.replay(
          game -> null,
          game -> {
            game.plies().forEach(ply -> micros.add(ply.spentMicros()));
            faults.addAndGet(game.outcome().ending().isFault() ? 1 : 0);
          });
    }
    long[] sorted = micros.build().sorted().toArray();
    double longestPause =
        Files.readAllLines(job.folder().resolve("gc.log")).stream()
            .filter(line -> line.contains("Pause"))
            .mapToDouble(line -> Double.parseDouble(line.replaceAll(".* ([\\d.]+)ms", "$1")))
            .max()
            .orElse(0);
    print(
        "10,000 games at 0.2+0.002, one a core: %d lost on time or by another fault; a move is charged"
            + " %d us (median), %d us (99.9 %%), %d us (most); longest GC pause %.1f ms",
        faults.get(),
        sorted[sorted.length / 2],
        sorted[(int) (sorted.length * 0.999)],
        sorted[sorted.length - 1],
        longestPause);
  }

  private void journal() throws IOException, InterruptedException {
    int games = Integer.parseInt(variable("JOURNAL_GAMES", "100000"));
    Job played = jobs.kisen(games, 2).plus("-journal " + JOURNAL);
    played = new Job(work.resolve("journal"), played.words(), played.environment());
    played.seconds();
    String journal = "../journal/" + JOURNAL;
    double[] times =
        medians(
            runs,
            jobs.floor(10_000, 2),
            jobs.command("report " + journal),
            jobs.command("resume " + journal));
    print(
        "A journal of %,d games (%d MB): report %.2f s, resume %.2f s; the floor plays 10,000 in %.2f s",
        games, Files.size(played.folder().resolve(JOURNAL)) >> 20, times[1], times[2], times[0]);
    double filter = medians(runs, jobs.command("games " + journal + " --swing 500"))[0];
    print("games --swing: %.2f s, %.2f x report", filter, filter / times[1]);
    for (String format : List.of("pgn", "csa", "psv", "hcpe", "kif")) {
      double time =
          medians(runs, jobs.command("export " + journal + " --out out --format " + format))[0];
      print("Export as %s: %.2f s, %.2f x report", format, time, time / times[1]);
    }
    PathUtils.deleteDirectory(played.folder());
  }

  private void outputs() throws IOException, InterruptedException {
    // Unpinned, where the system happens to place the engines would matter more than any output.
    Job plain = jobs.kisen(OUTPUT_GAMES, 2).plus("-use-affinity");
    List<String> extras =
        List.of(
            "-dataout file=d.psv format=psv",
            "-watch",
            "-csaout file=g.csa",
            "-kifout dir=kif",
            "-log file=log engine=true",
            "-sprt elo0=-0.01 elo1=0.01");
    Job[] all =
        Stream.concat(Stream.of(plain), extras.stream().map(plain::plus)).toArray(Job[]::new);
    double[] times = medians(runs, all);
    for (int i = 0; i < extras.size(); i++) {
      print(
          "%,d games with %s: %.2f s, %.2f x without",
          OUTPUT_GAMES, extras.get(i), times[i + 1], times[i + 1] / times[0]);
    }
  }

  private void commands() throws IOException, InterruptedException {
    String builtIn = Path.of("kisen").toAbsolutePath().toString();
    String field = "-engine ".repeat(30) + "-each cmd=../replay nodes=1 -openings file=../few.epd";
    var commands = new LinkedHashMap<String, Job>();
    commands.put("perft 6", jobs.command("perft 6"));
    commands.put("fixtures check", jobs.command("fixtures check"));
    commands.put(
        "stats of a million pairs",
        jobs.command("stats --pairs 240000,9000,502000,9000,240000 --elo0 0 --elo1 1"));
    commands.put(
        "A round robin of 30, 1,740 games",
        jobs.command(field + " -rounds 2 -concurrency 2")
            .with("REPLAY_GAMES", work.resolve("few-games.txt")));
    commands.put(
        "book of 2,000 openings, judged by kisen engine at 1,000 nodes",
        jobs.command("book --count 2000 --seed 1 --out b.epd args=engine nodes=1000 --engine")
            .plusWord(builtIn));
    commands.put(
        "-genfens of 20,000 openings from kisen engine, and one game",
        jobs.command(
                "-genfens count=20000 seed=1 -rounds 1 -concurrency 2 -engine -engine -each args=engine nodes=1")
            .plusWord("cmd=" + builtIn));
    commands.put("check of kisen engine", jobs.command("check").plusWord(builtIn).plus("engine"));
    for (Map.Entry<String, Job> command : commands.entrySet()) {
      print("%s: %.2f s", command.getKey(), command.getValue().seconds());
    }
  }

  /** The peer takes several times as long as the others, so it runs only once. */
  private void compare(String load, Job ours, Job floor, Job theirs)
      throws IOException, InterruptedException {
    double[] times = medians(runs, ours, floor);
    print("%s: %.2f s, floor %.2f s, %.2f x", load, times[0], times[1], times[0] / times[1]);
    if (!peer.isEmpty()) {
      double time = theirs.seconds();
      print("  the peer: %.2f s, %.2f x ours", time, time / times[0]);
    }
  }

  /** Runs the jobs in turn, so that a slow spell of the machine falls on all alike. */
  private static double[] medians(int count, Job... jobs) throws IOException, InterruptedException {
    double[][] times = new double[jobs.length][count];
    for (int run = 0; run < count; run++) {
      for (int job = 0; job < jobs.length; job++) {
        times[job][run] = jobs[job].seconds();
      }
    }
    return Arrays.stream(times)
        .mapToDouble(row -> Arrays.stream(row).sorted().toArray()[count / 2])
        .toArray();
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not among our libraries.
  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
