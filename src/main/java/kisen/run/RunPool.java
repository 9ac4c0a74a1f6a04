package kisen.run;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kisen.error.BadInputException;
import kisen.tournament.Notices;
import kisen.tournament.Repeats;

/** Adds up the games of one journal, or of several that hold different runs of the same match. */
public final class RunPool {
  private final Path firstPath;
  private final MatchIdentity identity;
  private final RunState state;
  private final Notices notices;
  private final boolean allowsChanges;
  private final Map<String, Path> pathsById = new HashMap<>();

  private RunPool(
      Path firstPath, StoredRun first, RunState state, boolean allowsChanges, Notices notices) {
    this.allowsChanges = allowsChanges;
    this.firstPath = firstPath;
    this.state = state;
    this.notices = notices;
    identity = new MatchIdentity(first);
  }

  /**
   * Reads the journals, whose names start from the folder.
   *
   * @param allowsChanges whether their engines' files may differ
   */
  public static RunState read(
      Path folder,
      List<Path> journals,
      boolean allowsChanges,
      StoredRun.Migration migration,
      RunObserver observer) {
    try (StoredRun first = StoredRun.open(folder.resolve(journals.get(0)), migration)) {
      RunState state =
          journals.size() == 1 ? new RunState(first.header()) : RunState.pool(first.header());
      observer.began(state);
      if (journals.size() == 1) {
        first.replay(state, observer::note);
        return state;
      }
      var pool = new RunPool(journals.get(0), first, state, allowsChanges, observer);
      for (Path journal : journals) {
        try (StoredRun run = StoredRun.open(folder.resolve(journal), migration)) {
          pool.join(journal, run);
        }
      }
      return state;
    }
  }

  private void join(Path path, StoredRun run) {
    if (run.spec().goal() != null) {
      throw new BadInputException(
          "%s is a %s, which cannot be pooled. Report on it by itself."
              .formatted(path, run.header().kind()));
    }
    Path twin = pathsById.putIfAbsent(run.header().id(), path);
    if (twin != null) {
      throw new BadInputException(
          "%s and %s hold the same games, of one run. Give only one of them."
              .formatted(twin, path));
    }
    var other = new MatchIdentity(run);
    String difference = identity.differenceFrom(other);
    if (difference != null) {
      throw new BadInputException(
          "%s and %s are different matches: they differ in %s. Report on each by itself."
              .formatted(firstPath, path, difference));
    }
    for (String engine : identity.enginesWithOtherFiles(other)) {
      if (!allowsChanges) {
        throw new BadInputException(
            "%s and %s are different matches: they differ in the program or data files of engine \"%s\". Report on each by itself, or add --allow-changes."
                .formatted(firstPath, path, engine));
      }
      state.standings().addChangedFile("the files of " + engine);
    }
    if (!state.header().book().equals(run.header().book())) {
      notices.warn(path + " was played from another book than " + firstPath + ".");
    }
    Repeats repeats = state.standings().repeats();
    long repeated = repeats.count();
    long distinct = repeats.distinct();
    state.nextRun(run.header());
    run.replay(state, notices::note);
    if (!run.spec().match().isTimed()
        && repeats.count() > repeated
        && repeats.distinct() == distinct) {
      throw new BadInputException(
          path
              + " holds the same games as the journals before it, move for move. Leave it out, and"
              + " give each run its own -srand or start=.");
    }
  }
}
