package kisen.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import kisen.shogi.Perft;
import kisen.shogi.Position;
import kisen.text.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "perft", description = "Count the sequences of legal moves to a depth.")
final class PerftCommand extends Subcommand {
  private static final int MAX_DEPTH = 64;
  private static final int MAX_THREADS = 1024;

  @Parameters(index = "0", paramLabel = "DEPTH", description = "The number of plies.")
  String depth = "";

  @Parameters(index = "1..*", paramLabel = "SFEN", description = SfenArgument.HELP)
  List<String> sfen = new ArrayList<>();

  @Option(names = "--divide", description = "Print the count below each first move.")
  boolean divide;

  @Option(names = "--threads", paramLabel = "N", description = "Threads to count on. Default: 1.")
  String threads = "1";

  PerftCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    int plies = new FlagValue("DEPTH ", depth).integer(0, MAX_DEPTH);
    int threadCount = new FlagValue("--threads ", threads).integer(1, MAX_THREADS);
    Position position = SfenArgument.parse(sfen);
    long started = System.nanoTime();
    Map<String, Long> counts = plies == 0 ? Map.of() : Perft.divide(position, plies, threadCount);
    double seconds = Math.max(1, System.nanoTime() - started) / 1e9;
    long nodes = plies == 0 ? 1 : counts.values().stream().mapToLong(Long::longValue).sum();
    Terminal terminal = context.terminal();
    if (divide) {
      counts.forEach((move, count) -> terminal.result(move + ": " + count));
    }
    terminal.result(
        String.format(Locale.ROOT, "Time: %.3f s (%.0f nodes/s)", seconds, nodes / seconds));
    terminal.result("Nodes: " + nodes);
    return ExitStatus.OK;
  }
}
