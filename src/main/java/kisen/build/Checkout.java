package kisen.build;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kisen.io.FileContents;
import kisen.io.FileTrees;

/** Writes a source tree's files into a folder, with no change to the repository or its index. */
final class Checkout {
  private static final String SUBMODULE_MODE = "160000 ";

  /** An untracked file may be a stale product of the others, which make must then renew. */
  private static final FileTime LONG_AGO = FileTime.from(Instant.parse("2000-01-01T00:00:00Z"));

  private final Path scratch;

  /** {@code scratch} is a folder for what git needs meanwhile. */
  Checkout(Path scratch) {
    this.scratch = scratch;
  }

  void write(SourceTree tree, Path into) throws IOException {
    Files.createDirectories(into);
    var git =
        new Git(
            into,
            Map.of(
                "GIT_DIR", tree.git().run("rev-parse", "--absolute-git-dir"),
                "GIT_WORK_TREE", into.toString(),
                "GIT_INDEX_FILE",
                    Files.createTempDirectory(scratch, null).resolve("index").toString()));
    git.run(
        "-c",
        "core.splitIndex=false",
        "-c",
        "core.sparseCheckout=false",
        "read-tree",
        tree.commit());
    git.run("-c", "core.sparseCheckout=false", "checkout-index", "--all");
    for (String entry : git.list("ls-files", "--stage", "-z")) {
      String[] fields = entry.split("[ \t]", 4);
      String path = fields[3];
      if (entry.startsWith(SUBMODULE_MODE)
          && !tree.submodules().containsKey(path)
          && !tree.files().containsKey(path)) {
        write(submodule(tree.git(), into, path, fields[1]), into.resolve(path));
      }
    }
    for (Map.Entry<String, SourceTree> submodule : tree.submodules().entrySet()) {
      write(submodule.getValue(), into.resolve(submodule.getKey()));
    }
    applyChanges(tree, into);
  }

  private static void applyChanges(SourceTree tree, Path into) throws IOException {
    // The names are sorted, so a link that has become a folder goes before anything in it.
    for (String name : tree.files().keySet()) {
      if (isBehindLink(into, name)) {
        throw new IOException(name + " lies behind a link. Commit it, or add it to .gitignore");
      }
      FileTrees.delete(into.resolve(name));
    }
    for (Map.Entry<String, String> change : tree.files().entrySet()) {
      if (!change.getValue().equals(FileContents.MISSING)) {
        String name = change.getKey();
        Path copy = into.resolve(name);
        Files.createDirectories(Objects.requireNonNull(copy.getParent()));
        Files.copy(tree.git().folder().resolve(name), copy, NOFOLLOW_LINKS, REPLACE_EXISTING);
        if (!SourceTree.fingerprint(copy).equals(change.getValue())) {
          throw new IOException(
              name + " has changed since the command began. Try again, or add it to .gitignore");
        }
        if (tree.untracked().contains(name) && !Files.isSymbolicLink(copy)) {
          Files.setLastModifiedTime(copy, LONG_AGO);
        }
      }
    }
  }

  private static boolean isBehindLink(Path top, String name) {
    Path folder = top.resolve(name).getParent();
    while (folder != null && !folder.equals(top) && !Files.isSymbolicLink(folder)) {
      folder = folder.getParent();
    }
    return !top.equals(folder);
  }

  /** Takes the commit from the user's own copy, which may have unpushed ones, or else clones. */
  private SourceTree submodule(Git parent, Path checkout, String path, String commit)
      throws IOException {
    String section = section(parent, checkout, path);
    Path folder = parent.folder().resolve(path);
    Path modules =
        parent.folder().resolve(parent.run("rev-parse", "--git-common-dir")).resolve("modules");
    for (Path gitFolder :
        List.of(
            folder.resolve(".git"), modules.resolve(section.replaceFirst("^submodule\\.", "")))) {
      var own =
          new Git(
              Files.isDirectory(folder) ? folder : scratch,
              Map.of("GIT_DIR", gitFolder.toString(), "GIT_WORK_TREE", scratch.toString()));
      if (Files.exists(gitFolder) && own.commit(commit) != null) {
        return SourceTree.of(own, commit);
      }
    }
    var clone = new Git(Files.createTempDirectory(scratch, null));
    clone.run("clone", "--quiet", "--no-checkout", "--", url(parent, checkout, section), ".");
    if (clone.commit(commit) == null) {
      clone.run("fetch", "--quiet", "origin", commit);
    }
    return SourceTree.of(clone, commit);
  }

  /** Returns how the keys of a submodule begin, or its path if .gitmodules lacks it. */
  private static String section(Git parent, Path checkout, String path) throws IOException {
    Path file = checkout.resolve(".gitmodules");
    List<String> entries =
        Files.exists(file)
            ? parent.list("config", "--file", file.toString(), "--list", "-z")
            : List.of();
    return entries.stream()
        .filter(entry -> entry.endsWith(".path\n" + path))
        .map(entry -> entry.substring(0, entry.lastIndexOf(".path\n")))
        .findFirst()
        .orElse(path);
  }

  private static String url(Git parent, Path checkout, String section) throws IOException {
    String file = checkout.resolve(".gitmodules").toString();
    String key = section + ".url";
    String chosen = parent.ask("config", key);
    String url = chosen != null ? chosen : parent.ask("config", "--file", file, key);
    if (url == null) {
      throw new IOException(".gitmodules has no URL for " + section);
    }
    if (!url.startsWith("./") && !url.startsWith("../")) {
      return url;
    }
    String base =
        Objects.requireNonNullElse(
            parent.ask("config", "remote.origin.url"), parent.folder().toString());
    for (; url.startsWith("../"); url = url.substring("../".length())) {
      base = base.replaceFirst("[/\\\\]?[^/\\\\:]+[/\\\\]?$", "");
    }
    return base + (base.endsWith(":") ? "" : "/") + url;
  }
}
