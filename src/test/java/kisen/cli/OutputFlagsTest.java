package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import kisen.error.BadInputException;
import kisen.export.Destination;
import kisen.export.OutputFormat;
import kisen.export.OutputsConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputFlagsTest {
  private static final Path FOLDER = Path.of("work").toAbsolutePath();

  private static OutputsConfig config(String args) {
    var flags = new OutputFlags();
    CommandRunner.parse(Commands.parser(flags), List.of(args.split(" ")));
    return flags.config(FOLDER, OffsetDateTime.parse("2026-01-31T12:00:00Z"), false);
  }

  @Test
  void eachFlagNamesADestination() {
    OutputsConfig config =
        config("-pgnout file=a append=false -epdout -kifout dir=b -csaout -dataout file=c.hcpe");

    assertThat(config.destinations())
        .containsExactly(
            new Destination(OutputFormat.PGN, FOLDER.resolve("a"), false),
            new Destination(OutputFormat.EPD, FOLDER.resolve("kisen_20260131_120000.epd"), true),
            new Destination(OutputFormat.KIF, FOLDER.resolve("b"), true),
            new Destination(OutputFormat.CSA, FOLDER.resolve("kisen_20260131_120000.csa"), true),
            new Destination(OutputFormat.HCPE, FOLDER.resolve("c.hcpe"), true));
    assertThat(config.keepsPv()).isFalse();
  }

  @Test
  void aWordWithNoKeyIsTheFile() {
    assertThat(
            config(
                "-pgnout a nodes=true -epdout append=false e -kifout b -csaout c -dataout d.hcpe"))
        .isEqualTo(
            config(
                "-pgnout file=a nodes=true -epdout append=false file=e -kifout dir=b -csaout file=c -dataout file=d.hcpe"));
  }

  @Test
  void trainingDataMayGoToSeveralFiles() {
    assertThat(
            config(
                    "-dataout scale=0.9 -dataout a.bin -dataout b.HCPE3 -dataout c -dataout format=pack")
                .destinations())
        .containsExactly(
            new Destination(OutputFormat.PSV, FOLDER.resolve("a.bin"), true, 0.9),
            new Destination(OutputFormat.HCPE3, FOLDER.resolve("b.HCPE3"), true),
            new Destination(OutputFormat.PACK, FOLDER.resolve("c"), true));
  }

  @Test
  void saysWhatToKeepFromEngines() {
    OutputsConfig config = config("-pgnout pv=true match_line=^info.*");

    assertThat(config.keepsPv()).isTrue();
    assertThat(config.pgn().linePattern()).isEqualTo("^info.*");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (\\S+ ){100}(\\S+ ){20}  | true
          (a{10}){10}(b{10}){10}   | true
          (\\x{1000}[a{999}]){500} | true
          (.{0,1000}){500}         | false
          (.{500,}[)]\\)){500}     | false
          a)                       | false
          """)
  void onlyNestedRepeatsMakeAPatternTooLarge(String pattern, boolean isTaken) {
    assertThat(OutputFlags.isPattern(pattern)).isEqualTo(isTaken);
  }

  @ParameterizedTest
  @CsvSource({"usi, false", "uci, false", "western, true", "san, true", "lan, true"})
  void takesTheNotationsOfChessToo(String notation, boolean western) {
    assertThat(config("-pgnout notation=" + notation).pgn().western()).isEqualTo(western);
  }

  @ParameterizedTest
  @CsvSource({
    "-pgnout node=true, Did you mean nodes=?",
    "-pgnout nodes=yes, -pgnout nodes=yes: expected true or false",
    "-pgnout match_line=((a{1000}){1000}){1000}, expected a pattern of up to",
    "-pgnout match_line=(, expected a regular expression",
    "-pgnout my games.pgn, games.pgn: expected key=value. Quote a value with spaces",
    "-pgnout file=my games.pgn, games.pgn: expected key=value",
    "-pgnout tbhits=true, chess only",
    "-kifout encoding=EUC-JP, expected Shift_JIS or UTF-8",
    "-dataout format=binpack, expected one of psv",
    "-crc32 pgn=true, Add -pgnout"
  })
  void refusesABadValueByName(String args, String message) {
    assertThatThrownBy(() -> config(args))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
