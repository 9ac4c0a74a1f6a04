package kisen.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One Markdown file of the manual. */
record ManualPage(Path file, String text) {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```(\\w*)\n(.*?)^ *```$");

  /** A fenced block of code. Its language is empty if the fence names none. */
  record CodeBlock(String language, String text) {
    /** Tells whether it is for cmd and PowerShell. */
    boolean isForWindows() {
      return language.equals("bat");
    }

    /** Returns the name in a first line such as {@code # long.flags}, or else an empty string. */
    String fileName() {
      String first = text.lines().findFirst().orElse("");
      return first.matches("# \\w+\\.\\w+") ? first.substring(2) : "";
    }

    /**
     * Returns its kisen commands, each on one line. A block with no language may be output, so an
     * indented line there is none. Nor is a synopsis, which has a flag in brackets.
     */
    List<String> commands() {
      return text.replaceAll(" *\\\\\n *", " ")
          .lines()
          .map(line -> language.isEmpty() ? line : line.strip())
          .map(line -> line.replaceFirst("^(\\$ |(- )?run: )?(\\.[/\\\\])?", ""))
          .filter(line -> line.startsWith("kisen ") && !line.contains("[-"))
          .toList();
    }
  }

  static List<ManualPage> all() throws IOException {
    var pages = new ArrayList<ManualPage>();
    for (String name : List.of("README.md", "README.ja.md", "CHANGELOG.md")) {
      pages.add(read(Path.of(name)));
    }
    try (Stream<Path> files = Files.list(Path.of("docs"))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".md")).sorted().toList()) {
        pages.add(read(file));
      }
    }
    return pages;
  }

  static ManualPage read(Path file) throws IOException {
    return new ManualPage(file, Files.readString(file).replace("\r\n", "\n"));
  }

  List<CodeBlock> blocks() {
    return BLOCK
        .matcher(text)
        .results()
        .map(block -> new CodeBlock(block.group(1), block.group(2)))
        .toList();
  }

  /** Returns the text outside its blocks of code. */
  String prose() {
    return BLOCK.matcher(text).replaceAll("");
  }

  @Override
  public String toString() {
    return file.toString();
  }
}
