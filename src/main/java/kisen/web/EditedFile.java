package kisen.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import kisen.book.TypedPosition;
import kisen.error.BadInputException;
import kisen.fixtures.Differences;
import kisen.fixtures.Fixture;
import kisen.fixtures.FixtureFile;
import kisen.fixtures.FixtureStore;
import kisen.shogi.InvalidPositionException;

/** The editor's file. The page holds the edits until it saves them all at once. Thread-safe. */
final class EditedFile {
  private final Path path;

  /**
   * The file as the page gets it.
   *
   * @param revision changes whenever the list of cases does
   */
  record Contents(String name, String description, String revision, List<Case> cases) {}

  /** A saved case, and how kisen's generator departs from it. */
  record Case(String sfen, String description, List<String> differences) {}

  /** All cases as they should be, starting from a revision. */
  record Edit(String revision, @JsonSetter(contentNulls = Nulls.FAIL) List<Draft> cases) {}

  /**
   * A case as it should be.
   *
   * @param source the index of the saved case whose moves it keeps, or −1 to generate them
   */
  record Draft(int source, String sfen, String description) {}

  /** Checks that the file can be edited: it is sound, or not there yet. */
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
          path + " has changed since this page read it, so nothing was saved. Reload the page.");
    }
    List<Fixture> saved = before.cases();
    var cases = new ArrayList<Fixture>();
    for (Draft draft : edit.cases()) {
      boolean keepsMoves = draft.source() >= 0 && draft.source() < saved.size();
      cases.add(
          keepsMoves
              ? saved.get(draft.source()).withDescription(draft.description())
              : generate(draft, cases.size() + 1));
    }
    return contents(FixtureStore.save(path, before, cases));
  }

  private static Fixture generate(Draft draft, int number) {
    try {
      return Fixture.generate(TypedPosition.parse(draft.sfen()), draft.description());
    } catch (InvalidPositionException e) {
      throw new BadInputException(
          "Nothing was saved, as case " + number + " is impossible: " + e.getMessage() + ".", e);
    }
  }

  private Contents contents(FixtureFile file) {
    var cases = new ArrayList<Case>();
    for (Fixture fixture : file.cases()) {
      List<String> differences = Differences.ofKisen(fixture).lines();
      cases.add(new Case(fixture.sfen(), fixture.description(), differences));
    }
    String name = String.valueOf(path.getFileName());
    return new Contents(name, file.description(), revision(file), cases);
  }

  private static String revision(FixtureFile file) {
    return UUID.nameUUIDFromBytes(file.cases().toString().getBytes(UTF_8)).toString();
  }
}
