package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import kisen.training.KnownRecords;
import kisen.training.TrainingFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataCommandTest {
  @TempDir Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    for (TrainingFormat format : TrainingFormat.values()) {
      Files.write(folder.resolve("t." + format), KnownRecords.of(format));
    }
    Files.write(folder.resolve("torn.BIN"), Arrays.copyOf(KnownRecords.of(TrainingFormat.PSV), 90));
    Files.write(folder.resolve("empty.bin"), new byte[0]);
  }

  private Kisen data(String args) {
    return Kisen.run(folder, Arena.words("data " + args));
  }

  @Test
  void sumsUpAFile() {
    assertThat(data("t.pack --show 1").out())
        .isEqualTo(
            """
            sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2 | move 3c3d | score -30 | result -1
            Positions: 4
            Games: 1
            Results: sente won 100.00 %, drawn 0.00 %, gote won 0.00 %
            Duplicates: 0 (0.00 %)
            The score's sign names the winner: 100.00 %

                     Score  Positions  Result
              -299 to -100          1   0.000  ###############
                 -99 to 99          1   0.000  ###############
                100 to 299          1   1.000  ###############
            31001 to 32768          1   1.000  ###############

                Ply  Positions
            0 to 19          4  ############################################################
            """);
  }

  @Test
  void severalFilesAreAddedUp() {
    assertThat(data("t.psv t.hcpe t.hcpe3 t.pack t.spk --json").out())
        .startsWith("{\"positions\":20,\"games\":null,")
        .contains("\"duplicates\":16,", "\"plies\":[{\"from\":0,\"to\":19,\"positions\":12}]");
  }

  @Test
  void aLongFileIsCountedAndShownUpToItsFirstBadRecord() throws IOException {
    byte[] four = KnownRecords.of(TrainingFormat.PSV);
    var bytes = new byte[40 * 50_000];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = four[i % four.length];
    }
    Arrays.fill(bytes, 40 * 20_000, 40 * 20_001, (byte) -1);
    Arrays.fill(bytes, 40 * 30_000, 40 * 30_001, (byte) -1);
    Files.write(folder.resolve("long.bin"), bytes);

    Kisen run = data("t.pack long.bin --show 9000");

    assertThat(run.err()).contains("long.bin: psv record 20001, at byte 800000, is illegal");
    assertThat(run.out()).contains("Positions: 20004\n");
    assertThat(run.out().lines().filter(line -> line.startsWith("sfen "))).hasSize(9000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          t.psv torn.BIN t.psv  | 1 | Positions: 6   | torn.BIN: psv record 3, at byte 80, is torn
          torn.BIN --json       | 1 | "error":"torn. | is torn
          t.hcpe --format psv   | 1 | Positions: 0   | t.hcpe: psv record 1, at byte 0, is illegal
          empty.bin             | 0 | Positions: 0   | ''
          t.psv t.bin.gz        | 2 | ''             | t.bin.gz tells no format
          missing.bin           | 2 | ''             | missing.bin: no such file
          t.psv --format x      | 2 | ''             | expected one of psv, hcpe, hcpe3, pack, spk
          """)
  void badDataIsNamed(String args, int status, String out, String err) {
    Kisen run = data(args);

    assertThat(run.status()).isEqualTo(status);
    assertThat(run.out()).contains(out);
    assertThat(run.err()).contains(err);
  }
}
