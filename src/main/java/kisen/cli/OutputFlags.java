package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import kisen.error.BadInputException;
import kisen.export.Destination;
import kisen.export.OutputFormat;
import kisen.export.OutputsConfig;
import kisen.export.PgnOptions;
import kisen.export.PgnOptions.Extra;
import kisen.run.StoredRun;
import kisen.training.TrainingFormat;
import org.apache.commons.lang3.EnumUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that name the files which games are written to. */
final class OutputFlags {

  private static final List<String> PACKED_FORMATS =
      List.of("gz", "bz2", "xz", "zst", "lz4", "zip", "7z", "tar", "tgz");

  @Option(
      names = "-pgnout",
      paramLabel = "KEY=VALUE...",
      parameterConsumer = Settings.OutputConsumer.class,
      description = {
        "Write PGN: file= notation=usi|western match_line=REGEX, and true or false for",
        "append= min= nodes= seldepth= nps= hashfull= timeleft= latency= pv="
      })
  private @Nullable Settings pgn;

  @Option(
      names = "-epdout",
      paramLabel = "file=F",
      parameterConsumer = Settings.OutputConsumer.class,
      description = "Write each game's final position as an SFEN.")
  private @Nullable Settings epd;

  @Option(
      names = "-kifout",
      paramLabel = "dir=D",
      parameterConsumer = Settings.OutputConsumer.class,
      description = "Write a KIF file for each game, in Shift_JIS or encoding=UTF-8.")
  private @Nullable Settings kif;

  @Option(
      names = "-csaout",
      paramLabel = "file=F",
      parameterConsumer = Settings.OutputConsumer.class,
      description = "Write the games to one CSA file.")
  private @Nullable Settings csa;

  @Option(
      names = "-dataout",
      paramLabel = "file=F",
      parameterConsumer = Settings.OutputsConsumer.class,
      description = {
        "Write training data, once for each use: format=" + TrainingFormat.CHOICES,
        "(default: by the suffix) scale=0.9 handicap=true"
      })
  private Settings.@Nullable Several data;

  @Option(
      names = "-crc32",
      paramLabel = "pgn=true",
      parameterConsumer = Settings.SettingsConsumer.class,
      description = "Print the PGN file's checksum at the end.")
  private @Nullable Settings crc32;

  /** Checks the flags, and touches no file. Paths start from the folder. */
  OutputsConfig config(Path folder, OffsetDateTime start, boolean testEnv) {
    PgnOptions pgnOptions = pgnOptions(pgn != null ? pgn : new Settings("-pgnout"), testEnv);
    boolean kifInUtf8 = kif != null && isUtf8(kif.get("encoding"));

    var asked = new EnumMap<OutputFormat, @Nullable Settings>(OutputFormat.class);
    asked.put(OutputFormat.PGN, pgn);
    asked.put(OutputFormat.EPD, epd);
    asked.put(OutputFormat.KIF, kif);
    asked.put(OutputFormat.CSA, csa);

    var destinations = new ArrayList<Destination>();
    asked.forEach(
        (format, settings) -> {
          if (settings != null) {
            destinations.add(destination(format, settings, folder, start));
          }
        });
    boolean handicap = false;
    for (Settings settings : data == null ? List.<Settings>of() : data.all()) {
      handicap |= settings.get("handicap", "false").isOn();
      destinations.add(destination(dataFormat(settings), settings, folder, start));
    }
    return new OutputsConfig(destinations, pgnOptions, kifInUtf8, wantsChecksum(), handicap);
  }

  /** Refuses a name that promises what the file would not be. Runs of 0.2.0 may have such names. */
  static void refuseMisleadingName(Destination destination) {
    refuseDash(destination.path());
    String name = String.valueOf(destination.path().getFileName());
    int dot = name.lastIndexOf('.');
    String suffix = dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    String format = destination.format().name().toLowerCase(Locale.ROOT);
    if (suffix.equals("binpack")) {
      throw new BadInputException(
          "%s would pass for the %s format, which kisen does not write. Its training data is psv (.bin), hcpe, hcpe3, pack or spk."
              .formatted(name, suffix));
    } else if (PACKED_FORMATS.contains(suffix)) {
      throw new BadInputException(
          "%s would pass for a packed file, which kisen does not write. Leave out .%s."
              .formatted(name, suffix));
    } else if (!suffix.equals(format)
        && EnumUtils.isValidEnumIgnoreCase(OutputFormat.class, suffix)) {
      throw new BadInputException(
          "%s would pass for the %s format, but would hold %s. Change the name or the format."
              .formatted(name, suffix, format));
    }
  }

  /** Refuses a journal, and unless {@code --append} was given any file that holds something. */
  static void refuseIfTaken(Path path, String typed, boolean append) {
    StoredRun.refuseAsOutput(path);
    if (!append && Files.isRegularFile(path) && path.toFile().length() > 0) {
      throw new BadInputException(
          "--out " + typed + " exists. Name another file, or give --append to add to it.");
    }
  }

  /** Whoever types a dash means standard output, and no file of that name. */
  static Path refuseDash(Path output) {
    if (output.endsWith("-")) {
      throw new BadInputException(
          "This output cannot go to standard output. Name a file in place of -, or use kisen export --out - for games.");
    }
    return output;
  }

  private boolean wantsChecksum() {
    if (crc32 == null) {
      return false;
    }
    boolean wanted = crc32.get("pgn", "true").isOn();
    crc32.refuseOthers();
    if (wanted && pgn == null) {
      throw new BadInputException("-crc32 pgn=true needs a PGN file. Add -pgnout file=FILE.");
    }
    return wanted;
  }

  private static Destination destination(
      OutputFormat format, Settings settings, Path folder, OffsetDateTime start) {
    boolean append = format == OutputFormat.KIF || settings.get("append", "true").isOn();
    FlagValue name =
        settings.get(format == OutputFormat.KIF ? "dir" : "file", format.defaultName(start));
    Double scale = format.isTrainingData() ? TrainingFlags.scale(settings.get("scale")) : null;
    settings.refuseOthers();
    return new Destination(format, folder.resolve(name.path()), append, scale);
  }

  static PgnOptions pgnOptions(Settings settings, boolean testEnv) {
    var extras = EnumSet.noneOf(Extra.class);
    for (Extra extra : Extra.values()) {
      if (settings.get(extra.name().toLowerCase(Locale.ROOT), "false").isOn()) {
        extras.add(extra);
      }
    }
    FlagValue tablebaseHits = settings.get("tbhits", "false");
    if (tablebaseHits.isOn() && !testEnv) {
      throw tablebaseHits.refused("tablebases are for chess only. Leave it out.");
    }
    String notation = settings.get("notation", "usi").oneOf("usi", "western", "uci", "san", "lan");
    boolean western = !notation.equals("usi") && !notation.equals("uci");
    FlagValue matchLine = settings.get("match_line");
    String pattern = matchLine == null ? null : pattern(matchLine);
    return new PgnOptions(extras, pattern, western, settings.get("min", "false").isOn(), testEnv);
  }

  static boolean isPattern(String text) {
    try {
      pattern(new FlagValue("", text));
      return true;
    } catch (BadInputException e) {
      return false;
    }
  }

  private static String pattern(FlagValue value) {
    if (value.text().length() > 1000 || PatternSize.of(value.text()) > 10_000) {
      throw value.expected("a pattern of up to 1,000 characters, or 10,000 with its repeats");
    }
    try {
      return Pattern.compile(value.text()).pattern();
    } catch (PatternSyntaxException e) {
      throw value.expected("a regular expression in RE2's syntax (" + e.getDescription() + ")");
    }
  }

  /** Shogi programs read KIF in two encodings only. */
  static boolean isUtf8(@Nullable FlagValue encoding) {
    if (encoding == null) {
      return false;
    }
    String name = encoding.charset().name();
    if (!List.of(UTF_8.name(), "Shift_JIS", "windows-31j").contains(name)) {
      throw encoding.expected("Shift_JIS or UTF-8");
    }
    return name.equals(UTF_8.name());
  }

  private static OutputFormat dataFormat(Settings settings) {
    FlagValue typed = settings.get("format");
    FlagValue file = settings.get("file");
    TrainingFormat format =
        typed != null
            ? TrainingFlags.format(typed)
            : file == null ? null : TrainingFormat.bySuffix(file.path());
    return format == null ? OutputFormat.PSV : OutputFormat.of(format);
  }
}
