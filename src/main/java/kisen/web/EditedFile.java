package kisen.web;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kisen.book.TypedPosition;
import kisen.error.BadInputException;
import kisen.fixtures.Differences;
import kisen.fixtures.Fixture;
import kisen.fixtures.FixtureFile;
import kisen.fixtures.FixtureStore;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import kisen.text.Digest;

/** The editor's file. The page holds the edits until it saves them all at once. Thread-safe. */
final class EditedFile {
  private final Path path;

  /** By digest, every case that the file has had, since an undo can bring any of them back. */
  private final Map<String, Fixture> known = new HashMap<>();

  /**
   * The file as the page gets it.
   *
   * @param revision changes with any character of any case
   */
  record Contents(
      String path, String name, String description, String revision, List<Case> cases) {}

  /**
   * A saved case.
   *
   * @param digest stands for its text
   * @param differences how it departs from kisen's generator, or why it is malformed
   */
  record Case(
      String digest,
      String sfen,
      String description,
      boolean isMalformed,
      List<String> differences) {}

  /** All cases as they should be, starting from a revision. */
  record Edit(String revision, @JsonSetter(contentNulls = Nulls.FAIL) List<Draft> cases) {}

  /**
   * A case as it should be.
   *
   * @param source the digest of the case that it is made from, or empty for a new one
   * @param regenerates whether it gets kisen's moves even if its position is the same
   */
  record Draft(String source, String sfen, String description, boolean regenerates) {}

  /** Checks that the file can be edited: it is a list of cases, or not there yet. */
  EditedFile(Path path) {
    this.path = path;
    FixtureStore.readForEditing(path);
  }

  synchronized Contents read() {
    return contents(FixtureStore.readForEditing(path));
  }

  synchronized Contents save(Edit edit) {
    FixtureFile before = FixtureStore.readForEditing(path);
    if (!revision(before).equals(edit.revision())) {
      throw new BadInputException(
          path + " has changed since this page read it, so nothing was saved.");
    }
    var sources = new HashMap<>(known);
    before.cases().forEach(fixture -> sources.put(fixture.digest(), fixture));
    var cases = new ArrayList<Fixture>();
    for (Draft draft : edit.cases()) {
      try {
        Fixture source = sources.get(draft.source());
        cases.add(
            source == null
                ? Fixture.generate(TypedPosition.parse(draft.sfen()), draft.description())
                : edited(source.withDescription(draft.description()), draft));
      } catch (InvalidPositionException e) {
        throw new BadInputException(
            "Nothing was saved, as case %s is impossible: %s."
                .formatted(cases.size() + 1, e.getMessage()),
            e);
      }
    }
    return contents(FixtureStore.save(path, before, cases));
  }

  /** A case keeps its moves however its position is spelled. */
  private static Fixture edited(Fixture source, Draft draft) {
    if (!draft.regenerates() && draft.sfen().equals(source.sfen())) {
      return source;
    }
    Position position = TypedPosition.parse(draft.sfen());
    boolean isSame = Sfen.format(position).equals(source.sfen());
    return isSame && !draft.regenerates() ? source : source.regenerated(position);
  }

  private Contents contents(FixtureFile file) {
    var cases = new ArrayList<Case>();
    for (Fixture fixture : file.cases()) {
      String digest = fixture.digest();
      known.computeIfAbsent(digest, key -> fixture.detached());
      String problem = fixture.problem();
      List<String> differences =
          problem != null
              ? List.of(problem)
              : Differences.ofKisen(fixture).lines("Only in the file", "Only kisen finds");
      cases.add(
          new Case(digest, fixture.sfen(), fixture.description(), problem != null, differences));
    }
    String name = String.valueOf(path.getFileName());
    return new Contents(
        path.normalize().toString(), name, file.description(), revision(file), cases);
  }

  private static String revision(FixtureFile file) {
    return Digest.of(file.cases().stream().map(Fixture::digest).toArray(String[]::new));
  }
}
