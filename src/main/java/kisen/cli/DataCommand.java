package kisen.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.error.RunFailedException;
import kisen.report.DataReport;
import kisen.report.JsonText;
import kisen.training.DataSummary;
import kisen.training.DataSurvey;
import kisen.training.TrainingFormat;
import kisen.training.TrainingReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kisen data}. */
@Command(name = "data", description = "Check training data, and sum it up.", sortOptions = false)
final class DataCommand extends Subcommand {
  private static final int MAX_SHOWN = 1_000_000;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A .bin, .psv, .hcpe, .hcpe3, .pack or .spk file. Several are added up.")
  private List<Path> files = List.of();

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Option(
      names = "--show",
      paramLabel = "N",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Also print the first N positions.")
  private @Nullable FlagValue show;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = TrainingFormat.CHOICES + " (default: by each file's suffix).")
  private @Nullable FlagValue format;

  DataCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    List<TrainingFormat> formats = files.stream().map(this::formatOf).toList();
    var survey = new DataSurvey(FlagValue.or(show, "0").integer(0, MAX_SHOWN));
    String error = null;
    for (int i = 0; i < files.size() && error == null; i++) {
      error = read(files.get(i), formats.get(i), survey);
    }
    DataSummary summary = survey.summary(error);
    (json ? List.of(JsonText.of(summary)) : DataReport.lines(summary))
        .forEach(context.terminal()::result);
    if (error != null) {
      throw new RunFailedException(error);
    }
    return ExitStatus.OK;
  }

  private TrainingFormat formatOf(Path file) {
    TrainingFormat chosen =
        format != null ? TrainingFlags.format(format) : TrainingFormat.bySuffix(file);
    if (chosen == null) {
      throw new BadInputException(
          "The name %s tells no format of training data. Unpack it, or give --format %s."
              .formatted(file, TrainingFormat.CHOICES));
    }
    return chosen;
  }

  /** Returns what is wrong with the first bad record, if there is one. */
  private @Nullable String read(Path file, TrainingFormat chosen, DataSurvey survey) {
    try (InputStream in = Files.newInputStream(context.folder().resolve(file))) {
      survey.read(chosen, in);
      return null;
    } catch (TrainingReader.BadRecordException e) {
      return file + ": " + e.getMessage() + ".";
    } catch (IOException e) {
      throw IoFailures.cannotRead("the training data", file, e);
    }
  }
}
