package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import kisen.report.Origin;
import kisen.run.RunHeader;
import kisen.tournament.Match;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportCommandTest {
  private static final String FLAGS =
      "-engine cmd=dev option.EvalFile=/one/nn.bin option.Threads=1 -engine cmd=base -each tc=1+0.1"
          + " -sprt elo0=-1.75 elo1=0.25";

  @TempDir Path folder;

  private final Match match = new Match();
  private Map<String, String> files = Map.of("/one/dev", "1-a", "/one/nn.bin", "2-b");
  private String book = "book";

  @Test
  void printsTheLastReportAlone() {
    match.rounds = 2;
    save("a", FLAGS + " -rounds 2", "ww wd");

    Kisen report = report("a");

    assertThat(report.status()).isZero();
    assertThat(report.out())
        .startsWith("-----")
        .containsOnlyOnce("Games: 4, Wins: 3, Losses: 0, Draws: 1,")
        .endsWith("Finished match\n");
  }

  @Test
  void poolsRunsFromMachinesThatKeepTheirFilesElsewhere() throws IOException {
    save("a", FLAGS, "ll ll ll ll ld wl wl wl wl wl w");
    files = Map.of("C:\\two\\dev", "1-a", "C:\\two\\nn.bin", "2-b");
    String elsewhere = FLAGS.replace("/one/nn.bin", "C:\\two\\nn.bin") + " -concurrency 2";
    save("b", elsewhere, "wl lw dd wd dw ww ww ww ww ww");

    JsonNode json = json("a", "b");

    // The first row of stats/pentanomial.tsv.
    assertThat(json.get("pairs").toString()).isEqualTo("[4,1,8,2,5]");
    assertThat(json.get("llr").asDouble()).isCloseTo(0.01795, within(1e-5));
    assertThat(json.get("elo").asDouble()).isCloseTo(26.10669, within(1e-5));
    assertThat(json.get("verdict").isNull()).isTrue();
    assertThat(json.get("complete").asBoolean()).isFalse();
    assertThat(json.get("games").asInt()).isEqualTo(40);
    assertThat(json.get("finishedGames").asInt()).isEqualTo(41);
    assertThat(json.get("seconds").asInt()).isEqualTo(41);
    assertThat(json.get("endings").toString()).isEqualTo("{\"mate\":36,\"repetition\":5}");
    assertThat(json.at("/crossTable/1/0/wins").asInt()).isEqualTo(16);
  }

  @Test
  void theVerdictIsThatOfThePooledCounts() throws IOException {
    String flags = FLAGS.replace("elo0=-1.75 elo1=0.25", "elo0=0 elo1=100");
    save("won", flags, "ww".repeat(10));
    save("lost", flags, "ll".repeat(16));
    save("other", flags, "ld".repeat(16));
    save("third", flags, "dl".repeat(16));

    assertThat(json("won").get("verdict").asText()).isEqualTo("H1");
    assertThat(json("won", "lost").get("verdict").isNull()).isTrue();
    assertThat(json("won", "lost", "other", "third").get("verdict").asText()).isEqualTo("H0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tc=1+0.1  | tc=2+0.1           | the time control of engine "dev"
          Threads=1 | Threads=2          | the options of engine "dev"
          cmd=base  | cmd=base args=fast | the arguments of engine "base"
          -sprt     | -maxmoves 99 -sprt | the rules
          elo1=0.25 | elo1=5             | the SPRT
          -sprt     | -games 1 -sprt     | -games
          """)
  void refusesAnotherMatch(String flag, String other, String difference) {
    save("a", FLAGS, "ww");
    save("b", FLAGS.replace(flag, other), "");

    assertRefused("a and b are different matches: they differ in " + difference);
  }

  @Test
  void refusesAnotherNetwork() {
    save("a", FLAGS, "ww");
    files = Map.of("/one/dev", "1-a", "/one/nn.bin", "2-c");
    save("b", FLAGS, "ww");

    assertRefused("the program or data files of engine \"dev\"");
  }

  @Test
  void poolsOtherFilesIfAllowedAndSaysSo() {
    save("a", FLAGS, "ww");
    files = Map.of("/one/dev", "1-z", "/one/nn.bin", "2-b");
    save("b", FLAGS, "wl");

    assertThat(report("a", "b", "--allow-changes").out())
        .contains("Games: 4,", "Mixed versions, as --allow-changes took: the files of dev");
  }

  @ParameterizedTest
  @CsvSource({
    "c0ffee, , make, 0",
    "decade, , make, 2",
    "c0ffee, 12, make, 2",
    "c0ffee, , make pgo, 2"
  })
  void buildsOfOneSourcePoolThoughTheirProgramsDiffer(
      String commit, String changes, String build, int status) {
    saveBuilt("a", "1-a", new Origin("/one", "c0ffee", null, "make", List.of()), "ww");
    match.names = List.of("origin/dev", "base");
    saveBuilt("b", "2-b", new Origin("/two", commit, changes, build, List.of()), "wl");

    assertThat(report("a", "b").status()).isEqualTo(status);
    assertThat(report("a", "b", "--allow-changes").out().contains("Mixed")).isEqualTo(status != 0);
  }

  private void saveBuilt(String name, String program, Origin origin, String results) {
    var dev = new RunHeader.Engine(Journals.engine(Map.of("/dev", program)).files(), origin);
    var base = Journals.engine(Map.of("/base", "3-c"));
    Journals.save(
        folder.resolve(name), FLAGS, match, List.of(dev, base), book, match.games(results));
  }

  @Test
  void eachFormOfReportGivesTheDateCommandAndCommits() {
    saveBuilt("a", "1-a", new Origin("/one", "c0ffee", null, "make", List.of()), "ww");

    for (String form : List.of("--allow-changes", "--json", "--markdown")) {
      assertThat(report("a", form).out())
          .contains("2025-01-01T", "kisen -engine cmd=dev", "c0ffee");
    }
  }

  @Test
  void aNameStaysTextInMarkdown() {
    match.names = List.of("<b>@all</b>", "```\n[x](y)#1");
    save("a", FLAGS, "ww ww ww wl");

    List<String> lines = report("a", "--markdown").out().lines().toList();

    assertThat(lines.get(0)).isEqualTo("### No verdict yet");
    assertThat(lines.get(2))
        .startsWith("\\<b\\>@&#8203;all\\</b\\> measures")
        .contains("\\`\\`\\`", "\\[x\\](y)#&#8203;1");
    assertThat(lines)
        .filteredOn(line -> line.strip().startsWith("```"))
        .containsExactly("```text", "```");
  }

  @Test
  void refusesACopy() throws IOException {
    save("a", FLAGS, "ww");
    Files.copy(folder.resolve("a"), folder.resolve("b"));

    assertRefused("a and b hold the same games");
  }

  @Test
  void refusesAJournalWhoseGamesHaveRunIntoItsFirstLine() throws IOException {
    save("a", FLAGS, "ww");
    Files.writeString(
        folder.resolve("b"), Files.readString(folder.resolve("a")).replace('\n', '\r'));

    assertRefused("line 1 is damaged");
  }

  @Test
  void sharedPairsAreRepeats() throws IOException {
    String flags = FLAGS.replace("tc=1+0.1", "nodes=100");
    save("a", flags, "ww wl");
    save("b", flags, "ww");
    save("c", flags, "ww wl ll");

    assertRefused("b holds the same games");
    assertThat(json("a", "c").get("pairs").toString()).isEqualTo("[1,0,2,0,2]");
    assertThat(json("a", "c").get("repeats").asInt()).isEqualTo(2);
  }

  @Test
  void warnsOfAnotherBook() {
    save("a", FLAGS, "ww");
    book = "another";
    save("b", FLAGS, "ww");

    assertThat(report("a b").err()).isEqualTo("Warning: b was played from another book than a.\n");
  }

  @Test
  void jsonIsAsciiWhateverTheNames() throws IOException {
    match.names = List.of("将棋\u001b\"", "base");
    save("a", FLAGS, "ww");

    assertThat(report("a --json").out().getBytes(UTF_8)).hasSize(report("a --json").out().length());
    assertThat(json("a").at("/engines/0").asText()).isEqualTo(match.names.get(0));
  }

  private void assertRefused(String message) {
    Kisen report = report("a b");

    assertThat(report.status()).isEqualTo(2);
    assertThat(report.out()).isEmpty();
    assertThat(report.err()).contains(message).hasLineCount(1);
  }

  private Kisen report(String... words) {
    return Kisen.run(folder, Arena.words("report " + String.join(" ", words)));
  }

  private JsonNode json(String... journals) throws IOException {
    return new ObjectMapper().readTree(report(String.join(" ", journals) + " --json").out());
  }

  private void save(String name, String flags, String results) {
    var engines = List.of(Journals.engine(files), Journals.engine(Map.of("/one/base", "3-d")));
    Journals.save(folder.resolve(name), flags, match, engines, book, match.games(results));
  }
}
