package kisen.cli;

import java.util.List;
import kisen.cli.CommandUsage.Item;
import kisen.run.Version;

/**
 * Writes kisen(1) in roff, with every command and flag. picocli's own generator leaves out hidden
 * flags, and needs Asciidoctor to finish the job.
 */
final class ManPage {
  private static final String CLOSING =
      """
      .SH EXIT STATUS
      0 when the run ended normally, with either SPRT verdict; 1 when it failed or allows no verdict;
      2 for bad usage or input; 3 when \\-expect or kisen test did not get its verdict; 130 when it was interrupted.
      .SH ENVIRONMENT
      .TP
      .B JAVA_HOME
      The Java to use, 17 or later (default: the one on the PATH).
      .TP
      .B KISEN_JAVA_OPTS
      More flags for the JVM, which win over kisen's own.
      .TP
      .B KISEN_ARCHIVE
      off: neither make nor use an archive of classes.
      wait: make it before starting, not in the background.
      .TP
      .B KISEN_BUILD_CACHE_MB
      How much kisen test keeps of its builds (default 2048).
      .SH FILES
      .TP
      .I kisen\\-runs/
      A journal for each run, below the current folder.
      .TP
      .I $XDG_CACHE_HOME/kisen/
      Archives of classes, which shorten start\\-up, and builds (default: ~/.cache/kisen/). Safe to delete.
      """;

  private final StringBuilder roff = new StringBuilder();

  private ManPage() {}

  static String of(CommandUsage kisen) {
    var page = new ManPage();
    page.roff.append(".TH KISEN 1 \"\" \"kisen " + Version.number() + "\"\n.ad l\n.nh\n");
    page.add(".SH NAME", "kisen - " + kisen.summary());
    page.add(".SH SYNOPSIS\n.nf", "kisen FLAGS\nkisen COMMAND [ARGUMENTS]");
    page.roff.append(".fi\n");
    page.notes(kisen);
    page.roff.append(".SH OPTIONS\n");
    page.entries(kisen.flags());
    page.roff.append(".SH COMMANDS\n");
    kisen.commands().forEach(page::command);
    return page.roff + CLOSING;
  }

  private void command(CommandUsage usage) {
    add(".SS", usage.synopsis());
    add(".PP", String.join(" ", usage.description()));
    entries(usage.parameters());
    entries(usage.flags());
    notes(usage);
    usage.commands().forEach(this::command);
  }

  private void notes(CommandUsage usage) {
    if (!usage.notes().isEmpty()) {
      add(".PP\n.nf", String.join("\n", usage.notes()));
      roff.append(".fi\n");
    }
  }

  private void entries(List<Item> entries) {
    for (Item entry : entries) {
      add(".TP\n.B", entry.form());
      text(entry.text());
    }
  }

  private void add(String request, String text) {
    roff.append(request).append('\n');
    text(text);
  }

  /** A line that starts with a dot or an apostrophe would be a request. */
  private void text(String text) {
    String escaped = text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq");
    roff.append(escaped.replaceAll("(?m)^\\.", "\\\\&.")).append('\n');
  }
}
