package kisen.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import kisen.error.RunFailedException;
import kisen.io.FileContents;
import kisen.journal.Checkpoint;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;
import org.jspecify.annotations.Nullable;

/**
 * Watches one engine's files, since results from before and after a rebuild or a new network must
 * not be added up. Thread-safe.
 */
final class EngineFiles {
  private final EngineConfig config;
  private final Map<Path, Fingerprint> expected = new LinkedHashMap<>();
  private final FileContents contents;

  /** The files that have other fingerprints than the header gives, by a checkpoint's rules. */
  private final Map<Path, String> amended = new LinkedHashMap<>();

  /** The programs as they were when last found sound. Once that differs, a copy plays for good. */
  private final Map<Path, String> stamps = new HashMap<>();

  /** Whether a file that changes now is taken for one that the engine writes. */
  private boolean isSettlingIn;

  private final List<String> notices = new ArrayList<>();

  /** {@code accepted} gives what a checkpoint says of a file, or null. */
  EngineFiles(
      EngineConfig config,
      List<Fingerprint> files,
      Function<Path, @Nullable String> accepted,
      FileContents contents) {
    this.contents = contents;
    this.config = config;
    for (Fingerprint file : files) {
      expected.put(file.file(), file);
      String content = accepted.apply(file.file());
      if (content != null) {
        amend(file, content);
      }
    }
  }

  String name() {
    return config.label();
  }

  synchronized List<Fingerprint> expected() {
    return List.copyOf(expected.values());
  }

  synchronized Map<Path, String> amended() {
    return new LinkedHashMap<>(amended);
  }

  /** Returns the files that no longer match. */
  synchronized List<Fingerprint> changed() {
    var changed = new ArrayList<Fingerprint>();
    for (Fingerprint file : expected.values()) {
      if (!contentNow(file).equals(file.content())) {
        changed.add(file);
      }
    }
    return changed;
  }

  /** Takes a file as it is now. */
  synchronized void accept(Fingerprint file) {
    amend(file, contentNow(file));
  }

  /** Stops watching the files that have changed, but for those named, programs and networks. */
  synchronized void takeChangesForOutput(List<Fingerprint> butFor) {
    for (Fingerprint file : expected()) {
      if (file.role() == Fingerprint.Role.OTHER
          && !butFor.contains(file)
          && !contentNow(file).equals(file.content())) {
        amend(file, Checkpoint.OWN_OUTPUT);
        notices.add(
            "%s changed while engine \"%s\" ran, so it is taken for that engine's output."
                .formatted(file.file(), name()));
      }
    }
  }

  /** Begins or ends the time in which changes are the engine's own. */
  synchronized void setSettlingIn(boolean settlingIn) {
    lookForOutput();
    isSettlingIn = settlingIn;
  }

  synchronized void lookForOutput() {
    if (isSettlingIn) {
      takeChangesForOutput(List.of());
    }
  }

  synchronized void passOnNotices(Consumer<String> note) {
    notices.forEach(note);
    notices.clear();
  }

  /**
   * Returns how to start the engine as it was when the run began.
   *
   * @throws RunFailedException if a file has changed of which there is no copy
   */
  synchronized EngineCommand command(ProgramCopies copies) {
    lookForOutput();
    var standIns = new HashMap<Path, Path>();
    for (Fingerprint file : expected.values()) {
      String stamp = FileContents.stamp(file.file());
      boolean isSound = contentNow(file).equals(file.content());
      boolean isUntouched = stamp.equals(stamps.computeIfAbsent(file.file(), path -> stamp));
      if (isSound && (isUntouched || !copies.has(file))) {
        continue;
      }
      stamps.put(file.file(), "");
      if (!copies.has(file)) {
        throw new RunFailedException(
            "Engine \"%s\" was not started again, because %s has changed since the run began."
                    .formatted(name(), file.file())
                + " Put the old file back, or resume with --allow-changes.");
      }
      standIns.put(file.file(), copies.standIn(file));
    }
    EngineCommand typed = config.command();
    Path program = expected.keySet().iterator().next();
    Path folder = typed.workingFolder();
    var args = new ArrayList<String>();
    for (String arg : typed.args()) {
      boolean mayStandIn = !standIns.isEmpty() && EngineFileFinder.isProgram(arg);
      Path standIn = mayStandIn ? standIns.get(folder.resolve(arg).normalize()) : null;
      args.add(standIn != null ? standIn.toString() : arg);
    }
    return new EngineCommand(
        typed.base(), standIns.getOrDefault(program, program).toString(), folder, args);
  }

  private void amend(Fingerprint file, String content) {
    amended.put(file.file(), content);
    if (content.equals(Checkpoint.OWN_OUTPUT)) {
      expected.remove(file.file());
    } else {
      expected.put(file.file(), new Fingerprint(file.file(), file.role(), content));
    }
  }

  private String contentNow(Fingerprint file) {
    return contents.of(file.file());
  }
}
