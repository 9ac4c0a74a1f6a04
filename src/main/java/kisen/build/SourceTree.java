package kisen.build;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import kisen.io.FileContents;
import kisen.text.Digest;

/**
 * A commit, and how a working tree departs from it.
 *
 * @param files by path, a fingerprint of each file that is changed, new or gone
 * @param untracked those of them that git does not track
 * @param submodules by path, those that are changed
 */
record SourceTree(
    Git git,
    String commit,
    Map<String, String> files,
    Set<String> untracked,
    Map<String, SourceTree> submodules) {

  /** What builds and matches leave behind. Such an untracked file must not make a new test. */
  private static final Pattern LEFTOVERS =
      Pattern.compile(
          "(?i).*(\\.(log|out|flags|jsonl|html|pgn|kifu?|csa|psv|hcpe|o|obj|d|exe|swp)|~)"
              + "|(.*/)?(kisen-runs/|\\.kisen-).*");

  private static final long MAX_UNTRACKED_BYTES = 256L << 20;

  static SourceTree of(Git git, String commit) {
    return new SourceTree(git, commit, Map.of(), Set.of(), Map.of());
  }

  static SourceTree working(Git git, Predicate<Path> isNoSource, Consumer<String> note)
      throws IOException {
    var tree =
        new SourceTree(
            git, git.run("rev-parse", "HEAD"), new TreeMap<>(), new TreeSet<>(), new TreeMap<>());
    for (String entry :
        git.list(
            "status", "--porcelain", "-z", "-uall", "--no-renames", "--ignore-submodules=none")) {
      String name = entry.substring("XY ".length());
      Path file = git.folder().resolve(name);
      if (entry.startsWith("??")) {
        // git lists a folder only if it is another repository.
        if (name.endsWith("/") || LEFTOVERS.matcher(name).matches() || isNoSource.test(file)) {
          continue;
        } else if (!Files.isSymbolicLink(file) && Files.size(file) > MAX_UNTRACKED_BYTES) {
          note.accept("The build leaves out " + name + ", which is untracked and over 256 MB.");
          continue;
        }
        tree.untracked.add(name);
      }
      if (Files.isDirectory(file, NOFOLLOW_LINKS) && Files.exists(file.resolve(".git"))) {
        tree.submodules.put(name, working(new Git(file), isNoSource, note));
      } else {
        tree.files.put(name, fingerprint(file));
      }
    }
    return tree;
  }

  static String fingerprint(Path file) throws IOException {
    if (Files.isSymbolicLink(file)) {
      return "link " + Files.readSymbolicLink(file);
    }
    return Files.isRegularFile(file)
        ? Files.isExecutable(file) + " " + new FileContents().of(file)
        : FileContents.MISSING;
  }

  boolean isCommitted() {
    return files.isEmpty() && submodules.isEmpty();
  }

  /** Returns a text that changes with any of the changes. */
  String digest() {
    var text = new StringBuilder(files.toString());
    submodules.forEach((path, tree) -> text.append(path + "\0" + tree.commit + tree.digest()));
    return Digest.of(text.toString());
  }
}
