package kisen.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import kisen.build.EngineBuilder;
import kisen.build.EngineBuilder.Build;
import kisen.build.Revision;
import kisen.error.BadInputException;
import kisen.io.FileContents;
import kisen.report.Origin;
import kisen.run.RunFolder;
import kisen.run.RunHeader;
import kisen.run.RunListing;
import kisen.run.RunOptions;
import kisen.run.RunSpec;
import kisen.run.Runner;
import kisen.run.StoredRun;
import kisen.text.Digest;
import kisen.text.Times;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One revision's way through the stages. The journals are its only state: each has a digest of its
 * stage and base in its name, and the revision in its header.
 */
final class TestedRevision {
  final Revision dev;
  final Revision base;

  private final List<TestStage> stages;
  private final EngineBuilder builder;
  private final Path folder;
  private final boolean isWorkingTree;
  private @Nullable Build devBuild;
  private @Nullable Build baseBuild;

  /** The first stage that is not passed, or else the last, and its run if it has begun. */
  private int stage;

  private @Nullable RunListing run;
  private @Nullable String failure;

  TestedRevision(
      Revision dev,
      Revision base,
      boolean isWorkingTree,
      List<TestStage> stages,
      EngineBuilder builder,
      Path folder) {
    this.dev = dev;
    this.base = base;
    this.isWorkingTree = isWorkingTree;
    this.stages = stages;
    this.builder = builder;
    this.folder = folder;
    catchUp();
  }

  void useBuilds(Build ofDev, Build ofBase) {
    devBuild = ofDev;
    baseBuild = ofBase;
    if (isWorkingTree && run == null) {
      catchUp();
    }
  }

  /** Tells whether the next stage lacks a program, as when the cache has been cleared. */
  boolean needsBuilds() {
    return isOpen()
        && run == null
        && Stream.of(devBuild, baseBuild)
            .anyMatch(build -> build == null || !Files.exists(build.program()));
  }

  /** Ends the test with no verdict, for a reason of a few words. */
  void giveUp(String reason) {
    failure = reason;
  }

  /** Tells whether there are games left to play. */
  boolean isOpen() {
    return failure == null && (run == null || !run.report().path("complete").asBoolean());
  }

  boolean hasPassed() {
    return failure == null && passes(run);
  }

  private boolean passes(@Nullable RunListing listing) {
    return listing != null && stage().isPassedBy(listing.report().path("verdict").asText());
  }

  TestStage stage() {
    return stages.get(stage);
  }

  String stageNumber() {
    return stage + 1 + "/" + stages.size();
  }

  @Nullable RunListing run() {
    return run;
  }

  String result() {
    if (failure != null) {
      return failure;
    } else if (isOpen()) {
      return run == null && stage == 0 ? "not begun" : "stopped";
    }
    return hasPassed()
        ? "passed"
        : run != null && run.report().hasNonNull("verdict") ? "failed" : "no verdict";
  }

  /** Plays the open stage, or goes on with it, and tells whether it came to its end. */
  boolean play(RunOptions options) {
    try {
      if (run != null) {
        int concurrency = stage().outline().match().concurrency();
        return Runner.resume(
                run.journal(), options.amend(match -> match.withConcurrency(concurrency)))
            .complete();
      }
      return start(options);
    } finally {
      catchUp();
    }
  }

  private boolean start(RunOptions options) {
    RunSpec spec =
        stage()
            .spec(
                dev.name(),
                Objects.requireNonNull(devBuild).program(),
                base.name(),
                Objects.requireNonNull(baseBuild).program());
    Origin ofDev = builder.origin(dev);
    Origin ofBase = builder.origin(base);
    var command = new ArrayList<>(List.of("test"));
    if (ofDev.changes() == null) {
      command.add(ofDev.commit());
    }
    command.addAll(List.of("--base", ofBase.commit(), "--build", ofDev.build()));
    command.addAll(stage().rerun(spec));
    String name = StringUtils.left(dev.name().replaceAll("[^\\p{L}\\p{N}_.-]", "-"), 40);
    String stamp = Times.stamp(OffsetDateTime.now(ZoneId.systemDefault()));
    Path journal = RunFolder.in(folder).resolve(stamp + "_" + name + suffix());
    for (int copy = 2; Files.exists(journal); copy++) {
      journal = journal.resolveSibling(stamp + "_" + name + "_" + copy + suffix());
    }
    return Runner.start(
            spec, options.saveTo(journal).origins(List.of(ofDev, ofBase)).command(command))
        .complete();
  }

  /** Looks for the journals, which another ref of the same commit may have written meanwhile. */
  void catchUp() {
    for (run = find(); passes(run) && stage + 1 < stages.size(); run = find()) {
      stage++;
    }
  }

  private String suffix() {
    List<String> flags = stage().essentialFlags();
    // A stage that is given twice is to be played twice.
    long repeats =
        stages.subList(0, stage).stream()
            .filter(other -> other.essentialFlags().equals(flags))
            .count();
    String digest = Digest.of(builder.origin(base).key(), flags.toString(), Long.toString(repeats));
    return "_" + digest + RunFolder.SUFFIX;
  }

  private @Nullable RunListing find() {
    String suffix = suffix();
    List<Path> journals = RunFolder.journalsIn(RunFolder.in(folder));
    for (int i = journals.size() - 1; i >= 0; i--) {
      if (journals.get(i).toString().endsWith(suffix) && hasThisTest(journals.get(i))) {
        return RunListing.read(journals.get(i), Format1::migrate);
      }
    }
    return null;
  }

  /** A working tree is also known by its program, as a stray file must not start the test anew. */
  private boolean hasThisTest(Path journal) {
    try (StoredRun stored = StoredRun.open(journal, Format1::migrate)) {
      RunHeader.Engine played = stored.header().engines().get(0);
      boolean isSame =
          (played.origin() != null && played.origin().isSameSource(builder.origin(dev)))
              || (isWorkingTree
                  && devBuild != null
                  && played
                      .files()
                      .get(0)
                      .content()
                      .equals(new FileContents().of(devBuild.program())));
      return isSame && stored.hasSameInputs(stage().book());
    } catch (BadInputException e) {
      // With no header, it has no games either.
      return false;
    }
  }
}
