package kisen.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kisen.fixtures.Fixture;
import kisen.fixtures.FixtureFile;
import kisen.fixtures.FixtureStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "add", description = "Add a case with the moves that kisen finds in a position.")
final class FixturesAddCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "FILE", description = "The fixture file, new or not.")
  String file = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "SFEN",
      description = "An SFEN or startpos, and any moves.")
  List<String> sfen = new ArrayList<>();

  @Option(
      names = "--description",
      required = true,
      paramLabel = "TEXT",
      description = "What the case tests.")
  String description = "";

  FixturesAddCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    Fixture added = Fixture.generate(SfenArgument.parse(sfen), description);
    Path path = context.folder().resolve(new FlagValue("FILE ", file).path());
    FixtureFile before = FixtureStore.readForEditing(path).requireSound();
    var cases = new ArrayList<>(before.cases());
    cases.add(added);
    FixtureStore.save(path, before, cases);
    context
        .terminal()
        .result(
            "Added case %s to %s. Legal moves: %s"
                .formatted(cases.size(), file, added.expected().size()));
    return ExitStatus.OK;
  }
}
