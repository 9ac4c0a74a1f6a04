package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kisen.Await;
import kisen.Needs;
import kisen.Unix;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Takes a small repository, whose engine is a shell script, through {@code kisen test}. */
@Needs(Unix.SHELL)
class TestCommandTest {
  /** With STRONG set it makes a legal first move, and otherwise it resigns. */
  private static final String ENGINE =
      """
      [ "$1" = bench ] && echo "${NODES:-1000} nodes 5 nps" && exit
      while read -r line; do
        case $line in
          usi) echo 'option name Threads type spin default 4 min 1 max 8'; echo usiok ;;
          isready) echo readyok ;;
          setoption*) echo "$line" >>../received ;;
          position*moves*) move=5a5b ;;
          position*) move=5i5h ;;
          go*)
            echo "$line" >>../received
            while [ -e ../hold ] && [ "$(grep -c ^go ../received)" -gt 6 ]; do touch ../held; sleep 0.05; done
            [ -n "$STRONG" ] && echo "bestmove $move" || echo 'bestmove resign' ;;
          quit) exit ;;
        esac
      done
      """;

  private static final String QUICK = " -openings file=../book.sfen -sprt elo1=200 -quiet";

  @TempDir Path folder;
  private Arena arena;

  @BeforeEach
  void makeRepository() throws Exception {
    arena = new Arena(folder).distinctOpenings();
    arena.write("repo/engine.sh", ENGINE);
    arena.write("repo/settings", "#!/bin/sh\n");
    arena.write(
        "repo/Makefile",
        "all:\n\techo built >>%s/builds\n\tsh -n settings\n\tcat settings $(wildcard */extra) engine.sh >$(EXE)\n"
            .formatted(folder));
    shell("git init -qb main; git add .; git commit -qm Start");
  }

  @SideBySide
  @Test
  void takesBranchesThroughTheirStagesOnce() throws Exception {
    branch("better", "STRONG=1 NODES=2000", "Play a move\n\nBench: 2,000");
    branch("same", "# tidy", "Tidy up");
    branch("broken", "if then", "Break the build");
    branch("fibbing", "STRONG=1", "Play a move\n\nBench: 7");
    shell("echo '# later' >>settings; git commit -qam 'Move on'");
    String before = state();

    Kisen first = test("broken better fibbing same" + QUICK);

    assertThat(first.status()).as(first.err()).isEqualTo(3);
    assertThat(first.out())
        .containsPattern("broken +main@\\w{7} +build broken")
        .containsPattern("better +main@\\w{7} +passed +2/2 +40\\+0.4 ")
        .containsPattern("fibbing +main@\\w{7} +bench broken")
        .containsPattern("same +main@\\w{7} +failed +1/2 +8\\+0.08 ")
        .doesNotContain("Finished game");
    assertThat(first.err())
        .contains("broken failed to build", "| settings: ", "says 7 nodes, and it gave 1000")
        .containsPattern("same and main@\\w+ have the same bench, 1000 nodes")
        .doesNotContain("better and main", "Warning");
    assertThat(arena.read("builds")).hasLineCount(5);
    assertThat(arena.read("received")).contains("setoption name Threads value 1");
    assertThat(state()).isEqualTo(before);

    String received = arena.read("received");
    shell("rm -r ../cache");
    Kisen again = test("better same" + QUICK);

    assertThat(again.status()).isEqualTo(3);
    assertThat(again.out()).hasLineCount(3).contains("passed", "failed");
    assertThat(test("-concurrency 1 better" + QUICK).status()).isZero();
    assertThat(arena.read("builds")).hasLineCount(5);
    assertThat(arena.read("received")).isEqualTo(received);
    assertThat(runs()).hasSize(3).allMatch(run -> run.get("kind").asText().equals("test"));
    assertThat(runs().get(1).get("commits").toString())
        .contains(shell("git rev-parse better"), shell("git rev-parse main~"));
  }

  @SideBySide
  @Test
  void goesOnAfterAKillEvenWithoutItsBuilds() throws Exception {
    branch("better", "STRONG=1", "Play a move");
    arena.write("hold", "");
    String flags = "better -concurrency 1 -each nodes=1" + QUICK;
    try (KisenProcess killed = start(flags)) {
      arena.awaitFile("held");
      Await.until("three games", () -> runs().get(0).get("finishedGames").asInt() >= 3);
      assertThat(runs().get(0).get("state").asText()).isEqualTo("running");
      killed.signal("KILL", false);
      killed.awaitExit();
    }
    assertThat(runs().get(0).get("state").asText()).isEqualTo("stopped");
    shell("rm -r ../hold ../cache");

    Kisen resumed = test(flags);

    assertThat(resumed.status()).as(resumed.err()).isZero();
    assertThat(resumed.err()).contains("Resuming after");
    assertThat(resumed.out()).containsPattern("better +main +passed +1/1 ");
    assertThat(runs()).hasSize(1);
  }

  @SideBySide
  @Test
  void testsTheWorkingTreeAsItIsNow() throws Exception {
    arena.write("stage", "-each nodes=1 -rounds 1 -sprt elo1=5");
    arena.write("repo/new/extra", "STRONG=1\n");
    String before = state();

    Kisen strong = test("--stage ../stage -rounds 40" + QUICK);

    assertThat(strong.out())
        .as(strong.err())
        .containsPattern("main-dirty +main +passed +1/1 +1 nodes");
    assertThat(state()).isEqualTo(before);

    arena.write("repo/notes.txt", "It passed.");
    assertThat(test("--stage ../stage -rounds 40" + QUICK).out())
        .doesNotContain("Testing")
        .contains("passed");

    arena.write("repo/new/extra", "STRONG=\n");
    assertThat(test("--stage ../stage -rounds 40" + QUICK).out()).contains("failed");
    assertThat(test("--stage ../stage" + QUICK).out()).contains("no verdict");
  }

  @SideBySide
  @Test
  void buildsSubmodulesAsEachCommitOrTheWorkingTreeHasThem() throws Exception {
    arena.write("lib/extra", "STRONG=\n");
    shell(
        """
        (cd ../lib; git init -qb main; git add .; git commit -qm Weak)
        git -c protocol.file.allow=always submodule -q add ../lib lib; git commit -qm Library
        git checkout -qb unpushed; echo STRONG=1 >lib/extra
        git -C lib commit -qam Strong; git commit -qam Update
        git checkout -q main; git -C lib checkout -q HEAD~
        """);
    String flags = " -each nodes=1" + QUICK;

    assertThat(test("unpushed" + flags).status()).isZero();

    arena.write("repo/lib/extra", "STRONG=dirty\n");
    assertThat(test(flags).status()).isZero();

    shell("git submodule -q deinit -f lib; rm -r ../cache kisen-runs");
    assertThat(test("unpushed" + flags).status()).isZero();

    shell("echo '# tidy' >>settings; rm -rf ../cache .git/modules");
    Kisen cloned = test(flags);
    assertThat(cloned.out()).as(cloned.err()).contains("failed");
  }

  @SideBySide
  @Test
  void neverTouchesWhatALinkLeadsTo() throws Exception {
    List.of("nets/v1/nn.bin", "nets/v2/nn.bin", "repo/old/extra")
        .forEach(file -> arena.write(file, "STRONG=\n"));
    shell(
        """
        for name in retargeted removed replaced; do ln -s "$PWD/../nets/v1" $name; done
        echo '# marked' >>settings; git add .; git commit -qm Links
        ln -sfn "$PWD/../nets/v2" retargeted; rm -r removed replaced old
        mkdir replaced; echo new >replaced/nn.bin
        git update-index --assume-unchanged settings; echo STRONG=1 >>settings
        """);

    // It passes only with the marked file's change, and without the deleted file.
    assertThat(test("-each nodes=1" + QUICK).status()).isZero();

    assertThat(List.of("nets/v1/nn.bin", "nets/v2/nn.bin"))
        .map(arena::read)
        .containsOnly("STRONG=\n");
  }

  @SideBySide
  @Test
  void aTestIsNewOnlyIfItsBookNetworkOrBuildIs() throws Exception {
    branch("better", "STRONG=1", "Play a move");
    arena.write("nn.bin", "first");
    arena.write("short", "-each nodes=1");
    arena.write("long", "-each nodes=2");
    String test = "better --base main --stage ../short --stage ../long" + QUICK + " -each ";
    String flags = test + "option.A=1 args=../nn.bin";
    assertThat(test(flags).out()).containsPattern("better +main +passed +2/2 +2 nodes");
    assertThat(test(test + "args=../nn.bin option.A=1").out()).doesNotContain("Testing");

    arena.write("nn.bin", "second");
    assertThat(test(flags).out()).contains("Testing");
    arena.write("book.sfen", arena.read("book.sfen") + "startpos\n");
    assertThat(test(flags).out()).contains("Testing");
    try (KisenProcess kisen = start("CFLAGS=-DNEW", Arena.words(flags))) {
      assertThat(kisen.awaitExit().err()).contains("Building better");
    }
    assertThat(runs()).hasSize(8);
  }

  @SideBySide
  @ParameterizedTest
  @CsvSource({"KILL, 137", "INT, 130"})
  void aBuildThatIsCutShortLeavesNothingToTheNext(String signal, int status) throws Exception {
    branch("better", "STRONG=1", "Play a move");
    arena.write("hold", "");
    var args = new ArrayList<>(Arena.words("better -each nodes=1" + QUICK + " --build"));
    args.add(
        "if rm %1$s/hold; then echo $$ >%1$s/pids; exec sleep 600; fi; cat settings engine.sh >{out}"
            .formatted(folder));
    try (KisenProcess first = start("", args)) {
      Await.until("the build", () -> !arena.processes().isEmpty());
      first.signal(signal, false);
      assertThat(first.awaitExit().status()).isEqualTo(status);
    }
    // The next build fails if the last one still runs.
    args.set(
        args.size() - 1,
        "! grep -q sleep /proc/$(cat %s/pids)/cmdline && cat settings engine.sh >{out}"
            .formatted(folder));

    try (KisenProcess second = start("", args)) {
      assertThat(second.awaitExit().status()).isZero();
    }
  }

  @SideBySide
  @Test
  void keepsOnlyTheBuildsThatFitOrAreInUse() throws Exception {
    branch("one", "STRONG=1", "One");
    branch("two", "STRONG=2", "Two");

    for (String ref : List.of("one", "two")) {
      var args = new ArrayList<>(Arena.words(ref + " -each nodes=1" + QUICK + " --build"));
      args.add("cat settings engine.sh >{out}");
      try (KisenProcess kisen = start("KISEN_BUILD_CACHE_MB=0", args)) {
        assertThat(kisen.awaitExit().status()).isZero();
      }
    }

    assertThat(folder.resolve("cache/kisen/builds/programs").toFile().list()).hasSize(2);
    assertThat(folder.resolve("cache/kisen/builds/work")).doesNotExist();
  }

  @SideBySide
  @ParameterizedTest
  @CsvSource({
    "'', '', has nothing that the default branch lacks",
    "'', nmp, git knows no commit nmp",
    "'', --base mian, git knows no commit mian",
    "'', --build make, must leave the program at {out}",
    "'', -engine cmd=a, leave out -engine",
    "'', -each dir=nope, Correct dir=",
    "'', main -roudns 3, Did you mean -rounds?",
    "echo -rounds x >s, --stage s, 's, line 1: -rounds x: expected'",
    "git branch -m solo, '', There is no default branch",
    "rm -rf .git, '', Run kisen test inside your engine's git repository"
  })
  void aMistakeGetsOneLine(String script, String flags, String message) throws Exception {
    shell(script);

    Kisen run = Kisen.run(folder.resolve("repo"), Arena.words("test " + flags));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message).hasLineCount(1);
  }

  private void branch(String name, String setting, String message) throws Exception {
    arena.write("message", message);
    shell(
        "git checkout -qb %s; echo '%s' >>settings; git commit -qaF ../message; git checkout -q main"
            .formatted(name, setting));
  }

  /** Returns the content and time of each file of the repository, but for the journals. */
  private String state() throws Exception {
    return shell(
        "find . -path ./kisen-runs -prune -o -type f -exec cksum {} + -exec ls -il {} + | sort");
  }

  private JsonNode runs() {
    try {
      return new ObjectMapper().readTree(Kisen.run(folder, "runs", "repo", "--json").out());
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  private Kisen test(String flags) throws Exception {
    try (KisenProcess kisen = start(flags)) {
      return kisen.awaitExit();
    }
  }

  private KisenProcess start(String flags) throws IOException {
    return start("", Arena.words(flags));
  }

  private KisenProcess start(String variables, List<String> flags) throws IOException {
    var args = new ArrayList<>(List.of("test"));
    args.addAll(flags);
    String script =
        "export XDG_CACHE_HOME=$PWD/cache KISEN_ARCHIVE=off; cd repo; exec env %s \"$@\" >../out";
    return new KisenProcess(arena, script.formatted(variables), args);
  }

  private String shell(String script) throws IOException, InterruptedException {
    var builder =
        new ProcessBuilder("sh", "-ec", script).directory(folder.resolve("repo").toFile());
    Path config =
        Files.writeString(
            folder.resolve("gitconfig"), "[user]\nname=test\nemail=test@example.com\n");
    builder.environment().put("GIT_CONFIG_GLOBAL", config.toString());
    Process process = builder.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output.strip();
  }
}
