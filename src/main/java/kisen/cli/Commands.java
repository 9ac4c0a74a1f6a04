package kisen.cli;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The commands by name. Only the one that runs is loaded, which keeps start-up short. */
final class Commands {
  /** In the order that help lists them. */
  static final List<String> NAMES =
      List.of(
          "demo",
          "test",
          "tune",
          "resume",
          "runs",
          "report",
          "ratings",
          "games",
          "export",
          "stats",
          "check",
          "book",
          "engine",
          "moves",
          "perft",
          "fixtures");

  private Commands() {}

  /** Returns the command that plays games, with every other command below it. */
  static CommandLine all(Context context) {
    var root = new CommandLine(new PlayCommand(context, List.of()));
    for (String name : NAMES) {
      root.addSubcommand(Objects.requireNonNull(named(name, context)));
    }
    return configured(root);
  }

  static @Nullable CommandLine named(String name, Context context) {
    Object command =
        switch (name) {
          case "demo" -> new DemoCommand(context);
          case "test" -> new TestCommand(context);
          case "tune" -> new TuneCommand(context);
          case "resume" -> new ResumeCommand(context);
          case "runs" -> new RunsCommand(context);
          case "report" -> new ReportCommand(context);
          case "games" -> new GamesCommand(context);
          case "ratings" -> new RatingsCommand(context);
          case "export" -> new ExportCommand(context);
          case "stats" -> new StatsCommand(context);
          case "check", "--compliance" -> CheckCommand.parser(context);
          case "book" -> new BookCommand(context);
          case "engine" -> new SparringCommand(context);
          case "moves" -> new MovesCommand(context);
          case "perft" -> new PerftCommand(context);
          case "fixtures" -> FixturesCommand.withSubcommands(context);
          default -> null;
        };
    return command == null ? null : parser(command);
  }

  /** Returns a parser for a command object, or for a {@link CommandLine} with subcommands. */
  static CommandLine parser(Object command) {
    return configured(command instanceof CommandLine line ? line : new CommandLine(command));
  }

  private static CommandLine configured(CommandLine line) {
    return line.setPosixClusteredShortOptionsAllowed(false)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true);
  }
}
