package kisen.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import kisen.check.EngineCheck;
import kisen.check.MisplacedPaths;
import kisen.game.TimeControl;
import kisen.text.Terminal;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;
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

  @Parameters(
      index = "1..*",
      paramLabel = "ARG",
      description = "Its settings, as after -engine. Any other word is an argument for it.")
  private List<String> words = List.of();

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
    EngineConfig engine = engine();
    MisplacedPaths.tell(engine, terminal::warn);
    var limit =
        Duration.ofMillis(FlagValue.or(stall, DEFAULT_STALL_MILLIS).whole(1, Integer.MAX_VALUE));
    var limits =
        new EngineLimits(limit, EngineLimits.DEFAULT.ready(), EngineLimits.DEFAULT.ping(), limit);
    try (var watchdog = new Watchdog(context.ticker())) {
      String flags =
          EngineCheck.run(
              engine,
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

  private EngineConfig engine() {
    var settings = new Settings("The engine");
    settings.add("cmd=" + program);
    // A first reading tells which keys there are.
    var unused = new TimeControl.Nodes(1);
    EngineSettings.read(settings, context.folder(), unused);
    var moreArgs = new ArrayList<String>();
    for (String word : words) {
      if (settings.knows(word) || word.startsWith("option.")) {
        settings.add(word);
      } else {
        moreArgs.add(word);
      }
    }
    EngineConfig engine = EngineSettings.read(settings, context.folder(), unused);
    if (!engine.timeControl().equals(unused)) {
      context.terminal().note("The check tries each kind of time control, in place of yours.");
    }
    EngineCommand typed = engine.command();
    moreArgs.addAll(0, typed.args());
    return engine.withCommand(new EngineCommand(typed.base(), program, typed.dir(), moreArgs));
  }
}
