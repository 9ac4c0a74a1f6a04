package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
  @TempDir static Path folder;
  private static Kisen match;

  @BeforeAll
  static void playTwoGames() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String engine =
        "args=-cp \"%s\" %s engine"
            .formatted(System.getProperty("java.class.path"), Main.class.getName());
    var args = new ArrayList<>(List.of("-each", "cmd=" + java, engine));
    String flags =
        "-engine nodes=50 -engine nodes=200 -rounds 1 -maxmoves 20 -journal file=run -crc32 pgn=true"
            + " -srand 1"
            + " -pgnout file=live.pgn nodes=true -epdout file=live.epd -csaout file=live.csa"
            + " -dataout file=live.psv -kifout dir=live.kif";
    args.addAll(List.of(flags.split(" ")));
    match = Kisen.run(folder, args);
    assertThat(match.status()).as(match.err()).isZero();
  }

  private static Kisen export(String args) {
    return Kisen.run(folder, ("export " + args).split(" "));
  }

  @ParameterizedTest
  @CsvSource({"pgn", "epd", "csa", "psv"})
  void writesWhatTheRunWrote(String format) throws IOException {
    Kisen export = export("run --format " + format + " --out later." + format);

    long positions = Files.size(folder.resolve("live.psv")) / 40;
    String counts = format.equals("psv") ? "Positions: " + positions + ", dropped .*\n" : "";
    assertThat(export.err()).matches(counts + "Exported 2 games to later\\." + format + "\n");
    assertThat(folder.resolve("later." + format))
        .isNotEmptyFile()
        .hasSameBinaryContentAs(folder.resolve("live." + format));
  }

  @ParameterizedTest
  @CsvSource({"pgn", "epd", "csa"})
  void aDashIsStandardOutput(String format) throws IOException {
    Kisen export = export("run --format " + format + " --out -");

    assertThat(export.out()).isEqualTo(Files.readString(folder.resolve("live." + format)));
    assertThat(export.err()).isEqualTo("Exported 2 games to standard output\n");
    assertThat(folder.resolve("-")).doesNotExist();
  }

  @Test
  void theRunsPgnGivesWhatItsJournalGives() {
    export("live.pgn --format epd --out from-pgn.epd");

    assertThat(folder.resolve("from-pgn.epd")).hasSameBinaryContentAs(folder.resolve("live.epd"));
  }

  @ParameterizedTest
  @CsvSource({"report run --html -", "book --engine e --count 1 --out -"})
  void otherCommandsRefuseADash(String command) {
    assertThat(Kisen.run(folder, command.split(" ")).err()).contains("Name a file in place of -");
    assertThat(folder.resolve("-")).doesNotExist();
  }

  @Test
  void anInterruptedExportLeavesNoFile() {
    Kisen export = Kisen.interrupted(folder, "export run --format pgn --out cut.pgn".split(" "));

    assertThat(export.err()).contains("interrupted");
    assertThat(folder.resolve("cut.pgn")).doesNotExist();
  }

  @Test
  void writesEachKifFileOnceInEachEncoding() {
    export("run --format kif --out live.kif");
    export("run --format kif --out live.kif --encoding utf-8");

    assertThat(folder.resolve("live.kif").toFile().list())
        .hasSize(4)
        .filteredOn(name -> name.endsWith(".kifu"))
        .hasSize(2);
  }

  @Test
  void addsToAFileOnlyWhenToldAndWithOtherOptions() throws IOException {
    Path file = Files.writeString(folder.resolve("mine.pgn"), "Mine.\n\n");

    assertThat(export("run --format pgn --out mine.pgn").err()).contains("give --append");
    assertThat(file).hasContent("Mine.\n\n");

    assertThat(export("run --format pgn --out mine.pgn --append --pgn seldepth=true").status())
        .isZero();
    assertThat(file).content().startsWith("Mine.\n\n[Event").contains("sd=").doesNotContain(" n=");
  }

  @ParameterizedTest
  @CsvSource({
    "run --format pgn --out run --append, is the journal of a run",
    "run --format ki2 --out x, --format ki2: expected one of pgn",
    "run --format pgn --out x --pgn pv=true, needs a run with -pgnout pv=true",
    "run --format csa --out x --encoding UTF-8, is for --format kif only",
    "run --format psv --out x.pack, would pass for the pack format",
    "run --format psv --out x.hcpe, would pass for the hcpe format",
    "run --format kif --out -, --out needs a folder",
    "run --format pgn --out x --handicap, is for --format psv|hcpe|hcpe3|pack|spk only",
    "live.pgn --format pgn --out live.pgn --append, is the file to export and",
    "live.pgn --format psv --out x, Export the run's journal",
    "live.kif --format pgn --out x, is not a file",
    "gone --format pgn --out x, no such file"
  })
  void refusesAndWritesNothing(String args, String message) {
    Kisen export = export(args);

    assertThat(export.status()).isEqualTo(2);
    assertThat(export.err()).contains(message);
    assertThat(folder.resolve("x")).doesNotExist();
  }

  @Test
  void aDamagedJournalLeavesNoHalfExport() throws IOException {
    var lines = new ArrayList<>(Files.readAllLines(folder.resolve("run")));
    lines.add(lines.size() - 1, "damage");
    Files.write(folder.resolve("damaged"), lines);

    assertThat(export("damaged --format pgn --out half.pgn").err())
        .contains("line " + (lines.size() - 1));
    assertThat(folder.resolve("half.pgn")).doesNotExist();

    Path kept = Files.writeString(folder.resolve("kept.pgn"), "Mine.\n\n");
    assertThat(export("damaged --format pgn --out kept.pgn --append").err()).contains("damaged at");
    assertThat(kept).hasContent("Mine.\n\n");
  }

  @Test
  void theRunPrintedTheChecksumOfItsPgn() throws IOException {
    var crc = new CRC32();
    crc.update(Files.readAllBytes(folder.resolve("live.pgn")));

    assertThat(match.out()).endsWith("live.pgn has CRC32: 0x%x\n".formatted(crc.getValue()));
  }
}
