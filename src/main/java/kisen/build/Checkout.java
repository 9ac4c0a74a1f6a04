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
import org.apache.commons.io.FileUtils;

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
    tree.files().keySet().forEach(name -> FileUtils.deleteQuietly(into.resolve(name).toFile()));
    for (Map.Entry<String, String> change : tree.files().entrySet()) {
      if (!change.getValue().equals(FileContents.MISSING)) {
        String name = change.getKey();
        Path copy = into.resolve(name);
        Files.createDirectories(Objects.requireNonNull(copy.getParent()));
        Files.copy(tree.git().folder().resolve(name), copy, NOFOLLOW_LINKS, REPLACE_EXISTING);
        if (!tree.untracked().contains(name)
            && !SourceTree.fingerprint(copy).equals(change.getValue())) {
          throw new IOException(name + " changed while it was being copied. Try again");
        }
        if (tree.untracked().contains(name) && !Files.isSymbolicLink(copy)) {
          Files.setLastModifiedTime(copy, LONG_AGO);
        }
      }
    }
  }

  /** Takes the commit from the user's own copy, which may have unpushed ones, or else clones. */
  private SourceTree submodule(Git parent, Path checkout, String path, String commit)
      throws IOException {
    var own = new Git(parent.folder().resolve(path));
    if (Files.exists(own.folder().resolve(".git")) && own.commit(commit) != null) {
      return SourceTree.of(own, commit);
    }
    var clone = new Git(Files.createTempDirectory(scratch, null));
    clone.run("clone", "--quiet", "--no-checkout", "--", url(parent, checkout, path), ".");
    if (clone.commit(commit) == null) {
      clone.run("fetch", "--quiet", "origin", commit);
    }
    return SourceTree.of(clone, commit);
  }

  private static String url(Git parent, Path checkout, String path) throws IOException {
    String file = checkout.resolve(".gitmodules").toString();
    List<String> entries =
        Files.exists(Path.of(file))
            ? parent.list("config", "--file", file, "--list", "-z")
            : List.of();
    String key =
        entries.stream()
            .filter(entry -> entry.endsWith(".path\n" + path))
            .map(entry -> entry.substring(0, entry.lastIndexOf(".path\n")) + ".url")
            .findFirst()
            .orElseThrow(() -> new IOException(".gitmodules lacks the submodule " + path));
    String chosen = parent.ask("config", key);
    String url = chosen != null ? chosen : parent.run("config", "--file", file, key);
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
