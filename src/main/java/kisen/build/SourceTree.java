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
          "(?i).*(\\.(log|out|flags|jsonl|html|pgn|kifu?|csa|psv|hcpe|o|obj|exe|swp)|~)"
              + "|(.*/)?(kisen-runs/|\\.kisen-).*");

  private static final long MAX_UNTRACKED_BYTES = 256L << 20;

  static SourceTree of(Git git, String commit) {
    return new SourceTree(git, commit, Map.of(), Set.of(), Map.of());
  }

  static SourceTree working(Git git, Predicate<Path> isLeftOut, Consumer<String> note)
      throws IOException {
    var tree =
        new SourceTree(
            git, git.run("rev-parse", "HEAD"), new TreeMap<>(), new TreeSet<>(), new TreeMap<>());
    for (String entry :
        git.list(
            "status", "--porcelain", "-z", "-uall", "--no-renames", "--ignore-submodules=none")) {
      String name = entry.substring("XY ".length());
      if (name.contains("\uFFFD") && entry.startsWith("??")) {
        note.accept("The build leaves out " + name + ", whose name is not UTF-8.");
        continue;
      } else if (name.contains("\uFFFD")) {
        throw new IOException("the name of " + name + " is not UTF-8. Commit or rename it.");
      }
      Path file = git.folder().resolve(name);
      if (entry.startsWith("??")) {
        // git lists a folder only if it is another repository.
        if (name.endsWith("/") || LEFTOVERS.matcher(name).matches() || isLeftOut.test(file)) {
          continue;
        } else if (!Files.isSymbolicLink(file) && Files.size(file) > MAX_UNTRACKED_BYTES) {
          note.accept("The build leaves out " + name + ", which is untracked and over 256 MB.");
          continue;
        }
        tree.untracked.add(name);
      }
      if (Files.isDirectory(file, NOFOLLOW_LINKS) && Files.exists(file.resolve(".git"))) {
        SourceTree submodule = working(new Git(file), isLeftOut, note);
        if (!submodule.isCommitted()
            || !submodule.commit.equals(git.ask("rev-parse", "HEAD:" + name))) {
          tree.submodules.put(name, submodule);
        }
      } else {
        tree.files.put(name, fingerprint(file));
      }
    }
    // git status passes over files that are marked assume-unchanged or skip-worktree.
    for (String entry : git.list("ls-files", "-v", "-z")) {
      String name = entry.substring("H ".length());
      if (!entry.startsWith("H")
          && Files.isRegularFile(git.folder().resolve(name))
          && !git.run("hash-object", "--", name).equals(git.ask("rev-parse", "HEAD:" + name))) {
        tree.files.put(name, fingerprint(git.folder().resolve(name)));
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

  /** Takes a path that ends in a slash. */
  boolean hasFolder(String path) {
    return git.ask("cat-file", "-e", commit + ":" + path) != null
        || files.keySet().stream().anyMatch(name -> name.startsWith(path));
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
