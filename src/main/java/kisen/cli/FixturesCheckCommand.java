package kisen.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import kisen.error.BadInputException;
import kisen.fixtures.Differences;
import kisen.fixtures.EnginePerft;
import kisen.fixtures.Fixture;
import kisen.fixtures.FixtureCheck;
import kisen.fixtures.FixtureFile;
import kisen.fixtures.FixtureStore;
import kisen.game.TimeControl;
import kisen.usi.EngineConfig;
import kisen.usi.EngineHost;
import kisen.usi.Watchdog;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Run fixture files against a move generator. The status is 1 on any difference.")
final class FixturesCheckCommand extends Subcommand {
  @Parameters(
      paramLabel = "PATH",
      description = "A fixture file, or a folder of them. Default: the built-in set.")
  List<String> paths = new ArrayList<>();

  @Option(
      names = "--engine",
      paramLabel = "CMD",
      description = "Check this USI engine's generator, through go perft or splitperft.")
  @Nullable String engine;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "A setting for the engine: args=, dir=, encoding= or option.NAME=. Repeatable.")
  List<String> engineSettings = new ArrayList<>();

  FixturesCheckCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    if (engine == null && !engineSettings.isEmpty()) {
      throw new BadInputException("--set needs an engine. Add --engine CMD.");
    }
    List<FixtureFile> files = paths.isEmpty() ? FixtureStore.builtIn() : readPaths();
    if (engine == null) {
      return check(files, Differences::ofKisen);
    }
    EngineConfig config = engineConfig(engine);
    try (var watchdog = new Watchdog();
        var perft = new EnginePerft(config, EngineHost.plain(watchdog, context.terminal()::warn))) {
      return check(files, perft::check);
    }
  }

  private int check(List<FixtureFile> files, Function<Fixture, Differences> generator) {
    boolean passed = new FixtureCheck(generator, context.terminal()).run(files);
    return passed ? ExitStatus.OK : ExitStatus.FAILED;
  }

  private EngineConfig engineConfig(String program) {
    var settings = new Settings("--engine");
    settings.add("cmd=" + program);
    engineSettings.forEach(settings::add);
    return EngineSettings.read(settings, context.folder(), new TimeControl.Depth(1));
  }

  private List<FixtureFile> readPaths() {
    return paths.stream()
        .map(path -> context.folder().resolve(new FlagValue("PATH ", path).path()))
        .flatMap(path -> FixtureStore.filesAt(path).stream())
        .map(FixtureStore::read)
        .toList();
  }
}
