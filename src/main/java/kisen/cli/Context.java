package kisen.cli;

import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import kisen.text.Terminal;
import kisen.tournament.StopSignal;
import kisen.usi.Ticker;

/**
 * What a command may know of the process around it, so that tests can run commands in theirs.
 *
 * @param folder the absolute folder that relative paths start from
 * @param out stdout, for protocols and generated text; lines for people go through the terminal
 * @param interrupt raised by Ctrl-C and SIGTERM
 */
record Context(
    Path folder,
    InputStream in,
    PrintStream out,
    Terminal terminal,
    StopSignal interrupt,
    Ticker ticker) {

  /** Returns a path as the user would type it here. */
  String shown(Path file) {
    return (file.startsWith(folder) ? folder.relativize(file) : file).toString();
  }
}
