package kisen.cli;

import java.nio.file.Path;
import java.time.Duration;
import kisen.web.FixtureEditor;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kisen fixtures edit}. */
@Command(name = "edit", description = "View and edit a fixture file in the browser.")
final class FixturesEditCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "The fixture file, new or not.")
  private String file = "";

  @Option(
      names = "--port",
      paramLabel = "PORT",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "The port on this machine (default: any free one).")
  private @Nullable FlagValue port;

  FixturesEditCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    Path path = context.folder().resolve(new FlagValue("FILE ", file).path());
    try (var editor =
        new FixtureEditor(path, FlagValue.or(port, "0").integer(0, SessionFlags.MAX_PORT))) {
      context.interrupt().installHandler();
      context.terminal().result("Edit " + file + " at " + editor.url());
      context.terminal().note("Save in the page, then press Ctrl-C here.");
      while (!context.interrupt().await(Duration.ofDays(1))) {
        // The server's threads do the work.
      }
    }
    return ExitStatus.INTERRUPTED;
  }
}
