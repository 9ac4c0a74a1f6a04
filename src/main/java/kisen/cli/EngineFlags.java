package kisen.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import kisen.run.RunSpec;
import kisen.usi.EngineConfig;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The flags that describe the engines. */
final class EngineFlags {

  @Option(
      names = "-engine",
      paramLabel = "KEY=VALUE...",
      parameterConsumer = GroupReader.class,
      description = {
        "An engine: cmd=PATH name= dir= args= option.NAME=VALUE, and one of tc=10+0.1,",
        "tc=0,1 (byoyomi), st=0.25, nodes=5000 or depth=8. Also timemargin=MS restart=on",
        "ponder=on|early encoding=NAME fixedtime=byoyomi autooptions=off.",
        "for=nets/* or for=1,2,4 makes an engine of each, in place of {}."
      })
  private @Nullable Groups engines;

  @Option(
      names = "-each",
      paramLabel = "KEY=VALUE...",
      parameterConsumer = GroupReader.class,
      description = "Settings for every engine.")
  private @Nullable Groups each;

  /** The words after one use of a flag. Its place is the number of arguments that follow it. */
  private record TypedEngine(int place, List<String> words) {}

  private record Groups(List<TypedEngine> all) {}

  List<EngineConfig> engines(Path folder) {
    List<TypedEngine> groups = engines == null ? List.of() : engines.all();
    var configs = new ArrayList<EngineConfig>();
    for (int i = 0; i < groups.size(); i++) {
      Settings settings = settingsOf(groups.get(i), i + 1);
      // A missing engine is the first thing to tell of.
      RunSpec.requireEngines(settings.keys().contains("for") ? 2 : groups.size());
      configs.addAll(EngineSeries.read(settings, folder));
    }
    RunSpec.requireEngines(configs.size());
    return configs;
  }

  /** Puts an engine's own words together with those of -each, in the order typed. */
  private Settings settingsOf(TypedEngine engine, int number) {
    var groups = new ArrayList<TypedEngine>(each == null ? List.of() : each.all());
    groups.add(engine);
    groups.sort((a, b) -> b.place() - a.place());
    var settings = new Settings("-engine " + number + (each == null ? "" : " (with -each)"));
    for (TypedEngine group : groups) {
      group.words().forEach(settings::add);
    }
    return settings;
  }

  static final class GroupReader implements IParameterConsumer {
    @Override
    public void consumeParameters(Stack<String> args, ArgSpec option, CommandSpec command) {
      Groups groups = option.getValue();
      if (groups == null) {
        groups = new Groups(new ArrayList<>());
        option.setValue(groups);
      }
      groups.all().add(new TypedEngine(args.size(), Settings.takeWords(args)));
    }
  }
}
