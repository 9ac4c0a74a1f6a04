package kisen.bench;

import java.io.IOException;
import java.nio.channels.FileChannel;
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
import kisen.journal.JournalReader;
import org.apache.commons.io.file.PathUtils;

/**
 * Times the built {@code ./kisen} beside the {@link Floor}, on Linux. {@code make bench} runs it,
 * and docs/performance.md explains the rows and the variables.
 */
final class Benchmark {
  private static final int DISTINCT_GAMES = 5000;
  private static final String JOURNAL = "run.jsonl";

  private final Path work;
  private final Path kisen = Path.of("kisen").toAbsolutePath();
  private final String peer = variable("PEER", "");
  private final int runs = Integer.parseInt(variable("RUNS", "3"));
  private final long seed = Long.parseLong(variable("SEED", "1"));

  private interface Section {
    void run() throws IOException, InterruptedException;
  }

  private Benchmark(Path work) {
    this.work = work;
  }

  /** The argument is a scratch folder that holds the replay engine. */
  public static void main(String[] args) throws IOException, InterruptedException {
    var benchmark = new Benchmark(Path.of(args[0]).toAbsolutePath());
    benchmark.writeGames();
    var sections = new LinkedHashMap<String, Section>();
    sections.put("games", benchmark::games);
    sections.put("launch", benchmark::launch);
    sections.put("memory", benchmark::memory);
    sections.put("clock", benchmark::clock);
    sections.put("journal", benchmark::journal);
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
    compare("10,000 games, concurrency 2", kisen(10_000, 2), floor(10_000, 2), peer(10_000, 2));
    compare(
        "8,000 games, all on one core",
        kisen(8000, 1).onOneCore(),
        floor(8000, 1).onOneCore(),
        peer(8000, 1).onOneCore());
    compare(
        "8,000 games, 20 info lines, concurrency 2",
        kisen(8000, 2).with("REPLAY_INFO", 20),
        floor(8000, 2).with("REPLAY_INFO", 20),
        peer(8000, 2).with("REPLAY_INFO", 20));
    compare(
        "4,000 games, -use-affinity; the floor on one core, the peer free",
        kisen(4000, 1).plus("-use-affinity"),
        floor(4000, 1).onOneCore(),
        peer(4000, 1));
    compare(
        "20 games, 100 ms in isready",
        kisen(20, 1).with("REPLAY_READY_MS", 100),
        floor(20, 1).with("REPLAY_READY_MS", 100),
        peer(20, 1).with("REPLAY_READY_MS", 100));
    double[] times =
        medians(runs, kisen(10_000, 2), kisen(10_000, 2).plus("-dataout file=d.psv format=psv"));
    print("10,000 games with -dataout: %.2f s, %.2f x without", times[1], times[1] / times[0]);
  }

  private void launch() throws IOException, InterruptedException {
    ReplayGames.writeFairyBook(work.resolve("big.epd"), 550_000, seed);
    Path games = work.resolve("few-games.txt");
    Job small = match(kisen.toString(), "nodes=1000", "few.epd", 2, 1).with("REPLAY_GAMES", games);
    Job big =
        match(kisen.toString(), "nodes=1000", "big.epd order=random", 2, 1)
            .with("REPLAY_GAMES", games);
    double[] times =
        medians(5 * runs, small, floor("few.epd", 2, 1).with("REPLAY_GAMES", games), big);
    print(
        "Launch to the end of one pair: %.3f s, floor %.3f s, %.2f x",
        times[0], times[1], times[0] / times[1]);
    print(
        "The same with 550,000 lines: %.3f s, %.2f x the small book, %.0f MB",
        times[2], times[2] / times[0], Collections.max(big.residentMegabytes()));
  }

  private void memory() throws IOException, InterruptedException {
    for (int concurrency : new int[] {2, 64}) {
      List<Double> samples = kisen(60_000, concurrency).residentMegabytes();
      print(
          "60,000 games at concurrency %d: %.0f MB after a third, %.0f MB after two, %.0f MB at most",
          concurrency,
          samples.get(samples.size() / 3),
          samples.get(2 * samples.size() / 3),
          Collections.max(samples));
    }
  }

  private void clock() throws IOException, InterruptedException {
    int cores = Runtime.getRuntime().availableProcessors();
    Job job = match(kisen.toString(), "tc=0.2+0.002", "book.epd", 10_000, cores);
    job.plus("-journal " + JOURNAL).with("KISEN_JAVA_OPTS", "-Xlog:gc:file=gc.log").seconds();
    LongStream.Builder micros = LongStream.builder();
    var faults = new AtomicLong();
    Path journal = job.folder().resolve(JOURNAL);
    try (FileChannel file = FileChannel.open(journal)) {
      new JournalReader(journal, file)
          .replay(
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
    Job played = kisen(games, 2).plus("-journal " + JOURNAL);
    played = new Job(work.resolve("journal"), played.words(), played.environment());
    played.seconds();
    String journal = "../journal/" + JOURNAL;
    Job base = job(kisen.toString());
    double[] times =
        medians(
            runs, floor(10_000, 2), base.plus("report " + journal), base.plus("resume " + journal));
    print(
        "A journal of %,d games (%d MB): report %.2f s, resume %.2f s; the floor plays 10,000 in %.2f s",
        games, Files.size(played.folder().resolve(JOURNAL)) >> 20, times[1], times[2], times[0]);
    for (String format : List.of("pgn", "csa", "psv", "hcpe", "kif")) {
      double time =
          medians(runs, base.plus("export " + journal + " --out out --format " + format))[0];
      print("Export as %s: %.2f s, %.2f x report", format, time, time / times[1]);
    }
    PathUtils.deleteDirectory(played.folder());
  }

  private void compare(String load, Job ours, Job floor, Job theirs)
      throws IOException, InterruptedException {
    double[] times =
        peer.isEmpty() ? medians(runs, ours, floor) : medians(runs, ours, floor, theirs);
    String beside =
        peer.isEmpty()
            ? ""
            : String.format(
                Locale.ROOT, "; peer %.2f s, %.2f x ours", times[2], times[2] / times[0]);
    print(
        "%s: %.2f s, floor %.2f s, %.2f x%s",
        load, times[0], times[1], times[0] / times[1], beside);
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

  private Job kisen(int games, int concurrency) {
    return match(kisen.toString(), "nodes=1000", "book.epd", games, concurrency);
  }

  private Job peer(int games, int concurrency) {
    return match(
        Path.of(peer).toAbsolutePath().toString(), "nodes=1000", "book.epd", games, concurrency);
  }

  private Job match(String runner, String limit, String book, int games, int concurrency) {
    // The shogitest program counts pairs with -games, and would play on for ever with -rounds.
    String pairsFlag = runner.equals(kisen.toString()) ? " -rounds " : " -games ";
    return job(runner)
        .plus("-engine cmd=../replay name=a -engine cmd=../replay name=b -each " + limit)
        .plus("-openings file=../" + book + pairsFlag + games / 2 + " -concurrency " + concurrency)
        .plus("-pgnout file=games.pgn nodes=true seldepth=true");
  }

  private Job floor(int games, int concurrency) {
    return floor("book.epd", games, concurrency);
  }

  private Job floor(String book, int games, int concurrency) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = Path.of("target", "test-classes").toAbsolutePath().toString();
    return job(java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", classes)
        .plus(Floor.class.getName() + " ../replay ../" + book + " " + games + " " + concurrency);
  }

  private Job job(String... words) {
    String games = work.resolve("games.txt").toString();
    return new Job(work.resolve("run"), List.of(words), Map.of("REPLAY_GAMES", games));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not among our libraries.
  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
