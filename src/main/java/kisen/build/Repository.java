package kisen.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kisen.error.BadInputException;
import org.jspecify.annotations.Nullable;

/** The user's repository, which is only ever read. */
public final class Repository {
  private static final int SHORT_HASH = 7;

  private final Git git;
  private final String subfolder;
  private @Nullable List<String> defaultBranch;

  private Repository(Path top, String subfolder) {
    git = new Git(top);
    this.subfolder = subfolder;
  }

  /** Finds the repository that a folder is in, or throws {@link BadInputException}. */
  public static Repository around(Path folder) {
    try {
      String[] lines =
          new Git(folder).run("rev-parse", "--show-toplevel", "--show-prefix").split("\n", -1);
      return new Repository(Path.of(lines[0]), lines.length > 1 ? lines[1] : "");
    } catch (IOException e) {
      throw new BadInputException(
          "Run kisen test inside your engine's git repository. Here git says: " + e.getMessage(),
          e);
    }
  }

  /** Returns the way from the top to the folder that the user is in. */
  String subfolder() {
    return subfolder;
  }

  /** Returns a commit under the name that it was typed by, or throws {@link BadInputException}. */
  public Revision resolve(String ref) {
    String commit = git.commit(ref);
    if (commit == null) {
      throw new BadInputException(
              "git knows no commit " + ref + " here. See git branch --all, or fetch it first.")
          .about(ref);
    }
    return new Revision(
        ref.equals(commit) ? commit.substring(0, SHORT_HASH) : ref, SourceTree.of(git, commit));
  }

  /**
   * Returns the working tree as it is now.
   *
   * @param isLeftOut tells the untracked files that are known to be no part of the engine
   */
  public Revision workingTree(Predicate<Path> isLeftOut, Consumer<String> note) {
    if (git.commit("HEAD") == null) {
      throw new BadInputException("This repository has no commit to test against. Make one first.");
    }
    try {
      SourceTree tree = SourceTree.working(git, isLeftOut, note);
      String branch = git.ask("symbolic-ref", "--quiet", "--short", "HEAD");
      String name = branch != null ? branch : tree.commit().substring(0, SHORT_HASH);
      return new Revision(tree.isCommitted() ? name : name + "-dirty", tree);
    } catch (IOException e) {
      throw new BadInputException("Cannot read the working tree: " + e.getMessage(), e);
    }
  }

  /** Returns where a revision left the default branch, or throws {@link BadInputException}. */
  public Revision forkPoint(Revision revision) {
    List<String> branches = defaultBranch();
    var words = new ArrayList<>(List.of("merge-base", revision.tree().commit()));
    words.addAll(branches);
    String base = branches.isEmpty() ? null : git.ask(words.toArray(String[]::new));
    if (base == null) {
      throw new BadInputException(
          (branches.isEmpty()
                  ? "There is no default branch, such as main, to test against."
                  : revision.name() + " has no commit in common with " + branches.get(0) + ".")
              + " Give --base REF, or in a shallow clone run git fetch --unshallow.");
    }
    String name =
        branches.stream()
            .filter(branch -> base.equals(git.commit(branch)))
            .findFirst()
            .orElse(branches.get(0) + "@" + base.substring(0, SHORT_HASH));
    return new Revision(name, SourceTree.of(git, base));
  }

  /** Returns the branch here and at the remote, where they exist. Either may be the newer. */
  private List<String> defaultBranch() {
    if (defaultBranch == null) {
      String remoteHead = git.ask("symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD");
      List<String> refs =
          Objects.requireNonNullElse(
                  git.ask(
                      "for-each-ref",
                      "--format=%(refname:lstrip=2)",
                      "refs/heads",
                      "refs/remotes/origin"),
                  "")
              .lines()
              .toList();
      defaultBranch =
          Stream.of(
                  String.valueOf(remoteHead).replaceFirst("^origin/", ""),
                  "main",
                  "master",
                  "trunk",
                  "develop")
              .map(name -> Stream.of(name, "origin/" + name).filter(refs::contains).toList())
              .filter(found -> !found.isEmpty())
              .findFirst()
              .orElse(List.of());
    }
    return defaultBranch;
  }
}
