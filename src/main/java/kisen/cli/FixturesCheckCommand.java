package kisen.cli;

import java.util.ArrayList;
import java.util.List;
import kisen.fixtures.Differences;
import kisen.fixtures.FixtureCheck;
import kisen.fixtures.FixtureFile;
import kisen.fixtures.FixtureStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Run fixture files against a move generator. The status is 1 on any difference.")
final class FixturesCheckCommand extends Subcommand {
  @Parameters(
      paramLabel = "PATH",
      description = "A fixture file, or a folder of them. Default: the built-in set.")
  List<String> paths = new ArrayList<>();

  FixturesCheckCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    List<FixtureFile> files = paths.isEmpty() ? FixtureStore.builtIn() : readPaths();
    boolean passed = new FixtureCheck(Differences::ofKisen, context.terminal()).run(files);
    return passed ? ExitStatus.OK : ExitStatus.FAILED;
  }

  private List<FixtureFile> readPaths() {
    return paths.stream()
        .map(path -> context.folder().resolve(new Value("PATH ", path).path()))
        .flatMap(path -> FixtureStore.filesAt(path).stream())
        .map(FixtureStore::read)
        .toList();
  }
}
