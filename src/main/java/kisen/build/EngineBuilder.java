package kisen.build;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kisen.error.IoFailures;
import kisen.io.FileContents;
import kisen.os.BusyFiles;
import kisen.os.ExitCodes;
import kisen.os.Os;
import kisen.os.Programs;
import kisen.report.Origin;
import kisen.text.ShellWords;
import kisen.tournament.StopSignal;
import org.jspecify.annotations.Nullable;

/** Builds each version of an engine once, away from the user's tree, and checks its bench. */
public final class EngineBuilder {
  /** What a build command calls the program that it is to leave. */
  public static final String OUT = "{out}";

  /** OpenBench's contract. */
  public static final String DEFAULT_COMMAND = "make -j EXE=" + OUT;

  private static final String OUT_NAME = "kisen-engine";
  private static final int LINES_SHOWN = 20;
  private static final Duration BUILD_LIMIT = Duration.ofHours(6);

  /** Those by which people usually vary a build. */
  private static final List<String> BUILD_VARIABLES =
      List.of("CC", "CXX", "CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "RUSTFLAGS", "EVALFILE");

  private final Map<Revision, Origin> origins = new HashMap<>();
  private final Repository repository;
  private final String command;
  private final Path engineFolder;
  private final BuildCache cache;
  private final StopSignal stop;
  private final Consumer<String> note;

  /** A program, and the node count of its bench if it has one. */
  public record Build(Path program, @Nullable String bench) {}

  /** {@code engineFolder} is where the engines run. */
  public EngineBuilder(
      Repository repository,
      String command,
      Path engineFolder,
      BuildCache cache,
      StopSignal stop,
      Consumer<String> note) {
    this.repository = repository;
    this.command = command;
    this.engineFolder = engineFolder;
    this.cache = cache;
    this.stop = stop;
    this.note = note;
  }

  public Origin origin(Revision revision) {
    return origins.computeIfAbsent(revision, this::describe);
  }

  private Origin describe(Revision revision) {
    SourceTree tree = revision.tree();
    var setting = new ArrayList<String>();
    String subfolder = repository.subfolder();
    if (!subfolder.isEmpty() && tree.hasFolder(subfolder)) {
      setting.add(subfolder);
    }
    for (String name : BUILD_VARIABLES) {
      String value = System.getenv(name);
      if (value != null) {
        boolean isNetwork = name.equals("EVALFILE") && new File(value).isFile();
        setting.add(name + "=" + (isNetwork ? new FileContents().of(Path.of(value)) : value));
      }
    }
    String changes = tree.isCommitted() ? null : tree.digest();
    return new Origin(tree.git().folder().toString(), tree.commit(), changes, command, setting);
  }

  /** Returns the build of a revision, from the cache if it is there. */
  @SuppressWarnings("try") // The lock is only held.
  public Build build(Revision revision) throws BuildFailedException {
    Path entry = cache.workFolder();
    try {
      entry = cache.entry(origin(revision).key());
      Path program = entry.resolve("engine" + Os.PROGRAM_SUFFIX);
      if (!Files.exists(program)) {
        try (FileChannel lock = cache.lock(stop, note)) {
          compileIfMissing(revision, program, entry.resolve("build.log"));
        }
      }
      return new Build(program, bench(revision, program, entry));
    } catch (IOException e) {
      throw IoFailures.cannotWrite("the build", entry, e);
    }
  }

  private void compileIfMissing(Revision revision, Path program, Path log)
      throws IOException, BuildFailedException {
    if (Files.exists(program)) {
      return;
    }
    cache.tidyUp();
    try {
      Path top = checkOut(revision);
      // Not before, since the note may go to a file of the working tree.
      note.accept("Building " + revision.name() + ". Its log is " + log);
      Path made = compile(top, log);
      // Builds that are cut short must not count, and the file may be a link.
      Path staged = Files.copy(made, program.resolveSibling("staged"), REPLACE_EXISTING);
      staged.toFile().setExecutable(true);
      try (FileChannel written = FileChannel.open(staged, WRITE)) {
        written.force(false);
      }
      BusyFiles.move(staged, program, ATOMIC_MOVE);
    } finally {
      cache.tidyUp();
    }
  }

  private Path checkOut(Revision revision) throws BuildFailedException {
    Path top = cache.workFolder().resolve("source");
    try {
      new Checkout(cache.workFolder()).write(revision.tree(), top);
      return top;
    } catch (IOException e) {
      throw new BuildFailedException(
          "checkout", "cannot be checked out: " + e.getMessage(), List.of());
    }
  }

  private Path compile(Path top, Path log) throws IOException, BuildFailedException {
    boolean isDefault = command.equals(DEFAULT_COMMAND);
    Path folder = buildFolder(top, isDefault);
    // Makefiles for OpenBench are given a plain name, and some rely on that.
    Path out = (isDefault ? folder : cache.workFolder()).resolve(OUT_NAME);
    String line =
        command.replace(OUT, isDefault ? OUT_NAME : ShellWords.forOwnShell(out.toString()));
    Integer status =
        LoggedProcess.run(
            Programs.shell(line).directory(folder.toFile()), "", log, BUILD_LIMIT, stop);
    List<Path> made =
        Stream.of(out, out.resolveSibling(OUT_NAME + ".exe")).filter(Files::isRegularFile).toList();
    if (status != null && status == 0 && !made.isEmpty()) {
      return made.get(0);
    }
    String cause =
        status == null
            ? "did not end"
            : status != 0
                ? "exited with status " + ExitCodes.describe(status)
                : "left no program at " + OUT;
    throw new BuildFailedException(
        "build",
        "failed to build: %s %s.%s"
            .formatted(command, cause, isDefault ? " For another command, give --build." : ""),
        LoggedProcess.lastLines(log, LINES_SHOWN));
  }

  /** It is the counterpart of the user's folder, or for make, the nearest with a Makefile. */
  private Path buildFolder(Path top, boolean needsMakefile) {
    return Stream.of(repository.subfolder(), "", "src", "source")
        .map(top::resolve)
        .filter(
            folder ->
                needsMakefile
                    ? Stream.of("Makefile", "makefile", "GNUmakefile")
                        .anyMatch(name -> Files.exists(folder.resolve(name)))
                    : Files.isDirectory(folder))
        .findFirst()
        .orElse(top);
  }

  private @Nullable String bench(Revision revision, Path program, Path entry)
      throws IOException, BuildFailedException {
    SourceTree tree = revision.tree();
    String promised =
        tree.isCommitted()
            ? BenchRun.promisedIn(tree.git().run("log", "-1", "--format=%B", tree.commit(), "--"))
            : null;
    Path saved = entry.resolve("bench");
    Path log = entry.resolve("bench.log");
    String nodes = Files.exists(saved) ? Files.readString(saved) : null;
    // A bench may fail for want of a file in the user's folder, so a wrong one is tried again.
    if (nodes == null || (promised != null && !promised.equals(nodes))) {
      nodes = BenchRun.run(program, engineFolder, log, promised != null, stop);
      Files.writeString(saved, nodes == null ? "" : nodes);
    }
    if (promised != null && !promised.equals(nodes)) {
      throw new BuildFailedException(
          "bench",
          "failed its bench: the commit message says %s nodes, and it gave %s."
              .formatted(promised, nodes == null ? "no count" : nodes),
          LoggedProcess.lastLines(log, LINES_SHOWN));
    }
    return nodes == null || nodes.isEmpty() ? null : nodes;
  }
}
