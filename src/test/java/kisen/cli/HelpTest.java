package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

final class HelpTest {
  static final List<String> COMMANDS = Commands.NAMES;

  @TempDir Path folder;

  @Test
  void helpLeadsWithExamplesAndFitsTwoScreens() {
    Kisen help = Kisen.run(folder, "--help");

    assertThat(help.status()).isZero();
    assertThat(help.out().lines().toList())
        .hasSizeLessThanOrEqualTo(60)
        .allMatch(line -> line.length() <= 80)
        .element(2)
        .isEqualTo("Examples:");
    assertThat(help.out()).contains("-sprt KEY=VALUE...", " -stall-ms").doesNotContain("-recover");
  }

  @Test
  void helpForAllExplainsTheRest() {
    assertThat(Kisen.run(folder, "--help-all").out())
        .contains("  -stall-ms MS  ", "  -recover  ", "  -use-affinity, -cpu-affinity [CPUS]\n");
  }

  @ParameterizedTest
  @FieldSource("COMMANDS")
  void eachCommandHasHelpThatFits(String name) {
    Kisen help = Kisen.run(folder, name, "--help");

    assertThat(help.status()).isZero();
    assertThat(help.out().lines()).allMatch(line -> line.length() <= 80);
  }

  @Test
  void helpAndVersionAnswerToOtherUsualSpellings() {
    assertThat(Kisen.run(folder, "help").out()).contains("-sprt KEY=VALUE...");
    assertThat(Kisen.run(folder, "help", "report").out()).contains("Usage: kisen report ");
    assertThat(Kisen.run(folder, "-v").out()).startsWith("kisen 0.");
  }

  @Test
  void aNestedCommandIsNamedInFull() {
    assertThat(Kisen.run(folder, "fixtures", "add", "--help").out())
        .contains("Usage: kisen fixtures add FILE ");
  }

  @Test
  void theManPageAndCompletionComeFromTheSameDeclarations() throws IOException {
    Manuals.main(new String[] {folder.toString()});

    assertThat(Files.readString(folder.resolve("kisen.1")))
        .contains(".TP\n.B\n\\-rounds N\n", "\\-recover\n", ".SS\nkisen fixtures add FILE ")
        .contains("tc=10+0.1 \\e\n");
    assertThat(Files.readString(folder.resolve("kisen.bash")))
        .contains("-rounds", "--divide", "complete -F _complete_kisen");
  }
}
