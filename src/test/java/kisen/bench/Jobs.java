package kisen.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The commands that the benchmark times. They run in a folder below the one with its inputs. */
final class Jobs {
  private final Path work;
  private final Path kisen = Path.of("kisen").toAbsolutePath();
  private final String peer;

  Jobs(Path work, String peer) {
    this.work = work;
    this.peer = peer;
  }

  Job command(String arguments) {
    return job(kisen.toString()).plus(arguments);
  }

  Job kisen(String limit, String book, int games, int concurrency) {
    return match(kisen.toString(), limit, book, games, concurrency);
  }

  Job kisen(int games, int concurrency) {
    return match(kisen.toString(), "nodes=1000", "book.epd", games, concurrency);
  }

  Job peer(int games, int concurrency) {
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

  Job floor(int games, int concurrency) {
    return floor("book.epd", games, concurrency);
  }

  Job floor(String book, int games, int concurrency) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = Path.of("target", "test-classes").toAbsolutePath().toString();
    return job(java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", classes)
        .plus(Floor.class.getName() + " ../replay ../" + book + " " + games + " " + concurrency);
  }

  private Job job(String... words) {
    String games = work.resolve("games.txt").toString();
    return new Job(work.resolve("run"), List.of(words), Map.of("REPLAY_GAMES", games));
  }
}
