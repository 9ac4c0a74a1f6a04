package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import kisen.game.TimeControl;
import kisen.usi.EngineConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineSeriesTest {
  @TempDir Path folder;

  private List<EngineConfig> read(String... words) {
    var settings = new Settings("-engine 1");
    List.of(words).forEach(settings::add);
    return EngineSeries.read(settings, folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1000,2000,4000 | 1000 2000 4000",
        "-10,-20 | -10 -20",
        "0.5, 0.25 | 0.5 0.25",
        "a/alpha.bin,a/beta.bin | alpha beta",
        "net.bin,net2.bin | net net2",
        "run/epoch10/nn.bin,run/epoch11/nn.bin | 10 11",
        "nets/only.bin | only.bin"
      })
  void namesAreThePartThatDiffers(String list, String names) {
    assertThat(read("cmd=e", "nodes=1", "for=" + list, "option.X={}"))
        .map(EngineConfig::name)
        .isEqualTo(Arena.words(names));
  }

  @Test
  void aPatternGivesFilesInNaturalOrderAsTheEngineWillFindThem() {
    var arena = new Arena(folder);
    for (String name : List.of("n10.nnue", "n9.nnue", "n100.nnue", ".n1.nnue", "n5.txt")) {
      arena.write("my nets/" + name, "");
    }

    assertThat(read("cmd=./e", "nodes=1", "for=my*/*.nnue", "option.Net={}", "name=v{}"))
        .map(engine -> engine.name() + " " + engine.option("Net"))
        .containsExactly("v9 my nets/n9.nnue", "v10 my nets/n10.nnue", "v100 my nets/n100.nnue");
    assertThat(
            read("cmd=./e", "dir=bin", "nodes=1", "for=*/n9.*", "args=-n {}")
                .get(0)
                .command()
                .args())
        .containsExactly("-n", folder.resolve("my nets/n9.nnue").toString());
  }

  @Test
  void anItemMayBeATimeControl() {
    assertThat(read("cmd=e", "for=10,20", "nodes={}", "name=yo"))
        .map(engine -> Map.entry(engine.label(), engine.timeControl()))
        .containsExactly(
            Map.entry("yo-10", new TimeControl.Nodes(10)),
            Map.entry("yo-20", new TimeControl.Nodes(20)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "nets/*.nnue | {} | no file matches nets/*.nnue",
        "[a | {} | bracket",
        "1,,2 | {} | a list such as",
        "1,2 | 3 | no setting has a {}"
      })
  void aMistakeIsNamed(String list, String value, String message) {
    assertThatThrownBy(() -> read("cmd=e", "nodes=1", "for=" + list, "option.X=" + value))
        .hasMessageContaining(message);
  }
}
