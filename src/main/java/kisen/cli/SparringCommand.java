package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.error.RunFailedException;
import kisen.sparring.SparringEngine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "engine",
    description = "Run the small built-in USI engine.",
    footer = {
      "%nExamples:",
      "  kisen engine \"position startpos moves 7g7f\" \"go depth 4\"",
      "  kisen engine \"genfens 4 seed 1 book None [plies 8] [format sfen|fairy]\" quit",
      "  kisen engine bench"
    })
final class SparringCommand extends Subcommand {
  @Parameters(
      paramLabel = "COMMAND",
      description = "Commands to run in turn. With none, they are read from standard input.")
  List<String> commands = List.of();

  SparringCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    try (var engine = new SparringEngine(context.folder(), context.out())) {
      if (commands.isEmpty()) {
        converse(engine);
      }
      for (int i = 0; i < commands.size() && engine.obey(commands.get(i)); i++) {
        engine.awaitMove();
      }
    } catch (IOException e) {
      throw new RunFailedException("Cannot read standard input: " + IoFailures.reason(e), e);
    }
    return ExitStatus.OK;
  }

  private void converse(SparringEngine engine) throws IOException {
    var in = new BufferedReader(new InputStreamReader(context.in(), UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      try {
        if (!engine.obey(line)) {
          return;
        }
      } catch (BadInputException e) {
        engine.remark(String.valueOf(e.getMessage()));
      }
    }
  }
}
