package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kisen.game.TimeControl;
import kisen.tune.Parameter;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;
import kisen.usi.EngineIdentity;
import kisen.usi.Setting;
import kisen.usi.UsiOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParameterFileTest {
  private static final EngineIdentity ENGINE =
      new EngineIdentity(
          "e",
          Stream.of(
                  "Margin type spin default 80 min 0 max 500",
                  "Slow Mover type spin default 100 min 10 max 1000",
                  "Scale type string default 0.5",
                  "Book type check default true")
              .map(line -> UsiOption.parse("option name " + line))
              .toList(),
          List.of());

  @TempDir Path folder;

  private List<Parameter> read(String text, Charset charset) throws IOException {
    Files.writeString(folder.resolve("p.txt"), text, charset);
    var config =
        EngineConfig.of(new EngineCommand(folder, "e", null, List.of()), new TimeControl.Nodes(1))
            .withOptions(List.of(new Setting("slow mover", "120")));
    return new ParameterFile(Path.of("p.txt"), folder).parameters(ENGINE, config);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Margin, int, 60, 20, 300, 12, 0.002\nScale, float, 0.75, 0.1, 1.5, 0.05, 0.004\n",
        "margin,60,20,300,12,0.002\r\n\r\nScale,0.75,0.1,1.5,0.05,0.004",
        "\uFEFF# mine\nMargin, int, 60.0, 20, 300, 12, 2e-3 // lmr\nScale,\tfloat,\t0.75,\t.1,\t1.5,\t0.05,\t0.004,",
        "name\ttype\tvalue\tmin\tmax\tc_end\tr_end\nMargin\tint\t60\t20\t300\t12\t0,002\nScale\t\t0,75\t0,1\t1,5\t0,05\t0,004\n\t\t\t\n",
        "sep=;\n\"Name\";\"Min\";\"Max\";\"Value\";\"Note\";\"C end\";\"R end\"\nMargin;20;300;60;a, b;12;0,002\nScale;0,1;1,5;0,75;;0,05;0,004;;\n;;;",
        "名前,値,最小,最大,c,r\nMargin，６０，20，300，12，0.002\n\"Scale\",\"0,75\",0.1,1.5,0.05,0.004",
        "Margin   int   60  20  300  12  0.002\nScale\t\t0.75\t0.1\t1.5\t0.05\t0.004"
      })
  void allTheWaysToWriteALineMeanTheSame(String text) throws IOException {
    assertThat(read(text, UTF_8))
        .containsExactly(
            new Parameter("Margin", true, 60, 20, 300, 12, 0.002),
            new Parameter("Scale", false, 0.75, 0.1, 1.5, 0.05, 0.004));
  }

  @Test
  void whatALineLeavesOutComesFromTheEngineAndItsOptions() throws IOException {
    assertThat(read("\uFEFFMargin\nSlow Mover\nScale, 0, 2\n", Charset.forName("UTF-16LE")))
        .containsExactly(
            new Parameter("Margin", true, 80, 0, 500, 25, 0.002),
            new Parameter("Slow Mover", true, 120, 10, 1000, 49.5, 0.002),
            new Parameter("Scale", false, 0.5, 0, 2, 0.1, 0.002));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Margn | declares no option \"Margn\". Did you mean Margin?",
        "Margin, 400, 0, 300 | Margin starts at 400, outside its range of 0 to 300",
        "Margin, 100, 300 | Margin starts at 80, outside",
        "Margin, 0, 600 | the engine takes only 0 to 500",
        "Margin, 80, 80 | leaves nothing to choose",
        "Margin, 0, 1O0 | max must be a number",
        "Margin, long, 1, 0, 9 | the type is int or float",
        "Margin;1,000;0;300 | may mark thousands or decimals",
        "Margin, 5, 0, 9, 0, 1 | must be above 0",
        "Margin, int, 1, 0, 9, 1, 0,002 | too many cells",
        "Scale | declares no range for Scale",
        "Book | only numbers can be tuned",
        "slow mover, 10, 200 | Slow Mover is on line 1 too"
      })
  void aMistakeIsRefusedWithItsLine(String line, String message) {
    assertThatThrownBy(() -> read("Slow Mover\n\n" + line, UTF_8))
        .hasMessageStartingWith("p.txt, line 3: ")
        .hasMessageContaining(message);
  }

  @Test
  void aFileOfOnlyCommentsIsRefused() {
    assertThatThrownBy(() -> read("# none\n", UTF_8)).hasMessageContaining("p.txt has 0");
  }
}
