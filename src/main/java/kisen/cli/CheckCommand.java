package kisen.cli;

import java.time.Duration;
import java.util.List;
import kisen.check.EngineCheck;
import kisen.text.Terminal;
import kisen.usi.EngineCommand;
import kisen.usi.EngineHost;
import kisen.usi.EngineLimits;
import kisen.usi.Watchdog;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Tests an engine's USI: {@code kisen check}, or Fastchess's {@code --compliance}. */
@Command(name = "check", description = "Test an engine's USI, and see which flags suit it.")
final class CheckCommand extends Subcommand {
  /**
   * Each search that is asked for is small, so an engine that takes this long ignores its limit.
   */
  private static final String DEFAULT_STALL_MILLIS = "15000";

  @Option(
      names = "-stall-ms",
      paramLabel = "MS",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "The limit for usiok and for a move with no clock (default 15 s).")
  private @Nullable FlagValue stall;

  @Parameters(index = "0", paramLabel = "CMD", description = "The engine.")
  private String program = "";

  @Parameters(index = "1..*", paramLabel = "ARG", description = "Its arguments.")
  private List<String> args = List.of();

  private CheckCommand(Context context) {
    super(context);
  }

  /** Returns a parser that leaves the engine's own flags alone. */
  static CommandLine parser(Context context) {
    return new CommandLine(new CheckCommand(context)).setStopAtPositional(true);
  }

  @Override
  public Integer call() {
    Terminal terminal = context.terminal();
    var command = new EngineCommand(context.folder(), program, null, args);
    var limit =
        Duration.ofMillis(FlagValue.or(stall, DEFAULT_STALL_MILLIS).whole(1, Integer.MAX_VALUE));
    var limits =
        new EngineLimits(limit, EngineLimits.DEFAULT.ready(), EngineLimits.DEFAULT.ping(), limit);
    try (var watchdog = new Watchdog(context.ticker())) {
      String flags =
          EngineCheck.run(
              command,
              EngineHost.plain(watchdog, terminal::warn).withLimits(limits),
              finding -> {
                terminal.result(finding.toString());
                terminal.flush();
              });
      terminal.result(
          flags == null ? "This engine cannot play a sound game." : "Flags that suit it: " + flags);
      return flags == null ? ExitStatus.FAILED : ExitStatus.OK;
    }
  }
}
