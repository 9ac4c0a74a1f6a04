package kisen.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static kisen.cli.Browser.square;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import kisen.web.Http;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Watches runs whose engines wait, at set moves, for the test to write a file. */
class WatchTest {
  @TempDir Path folder;

  @Test
  void showsTheBoardThenEachGameAndOutlivesTheRun() {
    Arena arena =
        new Arena(folder)
            .engine("A", "nodes=1", "go#2=await:first;usual", "go#7=await:second;usual")
            .engine("B", "nodes=1");
    try (var kisen = new ServingKisen(folder, arena.arguments("-rounds 1 -watch"))) {
      Browser page = Browser.at(kisen.url());
      page.awaitText("#boards " + square("5b") + ".to", "玉");
      assertThat(page.text("#title")).isEqualTo("No games yet");
      assertThat(page.text("#stage")).isEqualTo("Live");

      arena.write("first", "");
      page.awaitText("#game-title", "Game 1: " + Arena.DRAW);
      page.awaitText("#boards", "Game 2");
      assertThat(page.text("#key-figures")).containsPattern("games a minute Left .* 1 game$");
      page.assertFitsAPhone();

      arena.write("second", "");
      assertThat(kisen.awaitStatus()).isZero();
      page.awaitText("#stage", "Complete");
      assertThat(page.text("#title")).isEqualTo("No clear difference");
      page.click("#partner");
      page.awaitText("#game-title", "Game 2: " + Arena.DRAW);
      // The page goes on asking, in case the run is resumed.
      assertThat(page.errors()).allMatch(error -> error.contains("Failed to load resource"));
    }
  }

  @Test
  void anOpenPageFollowsAResumeOnTheSamePort() {
    Arena arena =
        new Arena(folder).engine("A", "nodes=1", "go#7=await:open;usual").engine("B", "nodes=1");
    Browser page;
    int port;
    try (var kisen = new ServingKisen(folder, arena.arguments("-rounds 1 -watch"))) {
      port = URI.create(kisen.url()).getPort();
      page = Browser.at(kisen.url());
      page.awaitText("#game-title", "Game 1");
    }
    page.awaitText("#stage", "Unfinished");

    try (var kisen =
        new ServingKisen(folder, Arena.words("resume run.jsonl -rounds 2 -watch " + port))) {
      page.awaitText("#stage", "Live");
      arena.write("open", "");
      assertThat(kisen.awaitStatus()).isZero();
      page.awaitText("#match-count", "4 games");
      assertThat(page.text("#command")).endsWith("-rounds 2");
    }
  }

  @Test
  void aResumeShowsTheEarlierGamesAndAReaderThatStallsDelaysNone() throws IOException {
    Arena arena =
        new Arena(folder).engine("A", "tc=600", "go=await:open;usual").engine("B", "tc=600");
    arena.write("open", "");
    arena.playPair("");
    assertThat(folder.resolve("open").toFile().delete()).isTrue();

    try (var kisen = new ServingKisen(folder, Arena.words("resume run.jsonl -watch -rounds 3"));
        Socket stalled = Http.connect(kisen.url())) {
      stalled.getOutputStream().write("GET / HTTP/1.1\r\nHo".getBytes(US_ASCII));
      Http.Reply report = Http.send(kisen.url(), "GET /report", "");
      assertThat(report.json().at("/overview/summary/draws").asInt()).isEqualTo(2);
      assertThat(report.json().at("/overview/commands/0").asText()).endsWith("sfen -rounds 3");
      assertThat(report.json().get("games").findValuesAsText("id")).containsExactly("2", "1");

      arena.write("open", "");
      assertThat(kisen.awaitStatus()).isZero();
      assertThat(arena.games()).hasSize(6);
    }
  }

  @Test
  void refusesATakenPortBeforeAnythingStarts() throws IOException {
    Arena arena = new Arena(folder).engine("A", "nodes=1").engine("B", "nodes=1");
    try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Kisen run = arena.play("-watch " + taken.getLocalPort());

      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains("Cannot serve on port " + taken.getLocalPort());
      assertThat(folder.resolve(Arena.JOURNAL)).doesNotExist();
      assertThat(arena.starts("A")).isZero();
    }
  }

  @Test
  void aRunThatIsNotWatchedLoadsNoneOfIt() throws IOException, InterruptedException {
    Arena arena = new Arena(folder).engine("A", "nodes=1").engine("B", "nodes=1");
    String script = "KISEN_JAVA_OPTS=-verbose:class exec \"$@\" >out";
    try (var kisen = new KisenProcess(arena, script, arena.arguments("-rounds 1"))) {
      assertThat(kisen.awaitExit().out())
          .contains("kisen.run.ActiveRun", "Finished match")
          .doesNotContain("kisen.web.", "httpserver");
    }
  }
}
