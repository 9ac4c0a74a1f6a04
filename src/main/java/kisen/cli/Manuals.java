package kisen.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kisen.text.Terminal;
import kisen.tournament.StopSignal;
import kisen.usi.Ticker;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes the man page and the shell completion into a folder. The Makefile runs it. */
public final class Manuals {
  private Manuals() {}

  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    var terminal = new Terminal(System.out, System.err);
    CommandLine kisen =
        Commands.all(
            new Context(folder, System.in, System.out, terminal, new StopSignal(), Ticker.SYSTEM));
    Files.writeString(folder.resolve("kisen.1"), ManPage.of(CommandUsage.of(kisen)));
    Files.writeString(folder.resolve("kisen.bash"), AutoComplete.bash("kisen", kisen));
  }
}
