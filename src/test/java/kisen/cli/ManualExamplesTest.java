package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import kisen.Installed;
import kisen.Needs;
import kisen.Unix;
import kisen.cli.ManualPage.CodeBlock;
import kisen.text.Terminal;
import kisen.tournament.StopSignal;
import kisen.usi.Ticker;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the manual's commands, each page's in order and in a folder of its own.
 *
 * <p>No flag is changed. To keep a run short, the test interrupts it once it is well under way, as
 * a reader would with Ctrl-C. An example that names a new file needs a line in {@link #FILES}.
 */
@Needs(Unix.SHELL)
@Timeout(value = 10, unit = MINUTES)
class ManualExamplesTest {
  /** A command is well under way once the stand-ins have got this far. */
  private static final int ENOUGH_GAME_OVERS = 8;

  private static final int ENOUGH_OPENINGS = 300;

  /** The same for the commands that have no stand-in: the demos and the editor. */
  private static final Pattern ENOUGH_OUTPUT =
      Pattern.compile("Finished game 4 |after \\d+ pairs|Edit .* at http");

  /** Mistakes that kisen may report and yet go on, so that an interrupt would hide them. */
  private static final Pattern COMPLAINT =
      Pattern.compile("Error:|failed to build|declares no option|where there is no");

  /** What {@code kisen …} stands for. */
  private static final String MATCH = "kisen -engine cmd=./dev -engine cmd=./base -each nodes=1000";

  /** Makes what the manual takes for granted, from the stand-in {@code dev}. */
  private static final String FILES =
      """
      mkdir -p bin source nets eval evals/{base,new,epoch1} runs/{1,2}/eval
      printf '#!/bin/sh\\nmkdir -p target/release && cp dev target/release/engine\\n' >bin/cargo
      chmod +x dev bin/cargo
      for name in base e yaneuraou gpsusi fairy-stockfish {dev,base,YaneuraOu}.exe; do
        cp dev $name
      done
      for file in nets/net{9,10,11}.nnue; do echo $file >$file; done
      for folder in eval evals/* runs/*/eval; do echo $folder >$folder/nn.bin; done
      for book in my.epd book.sfen 'C:\\shogi books\\even.sfen'; do
        head -200 "$REPOSITORY/books/4moves_shogi.sfen.epd" >"$book"
      done
      echo option.EvalFile=nets/net9.nnue >network.flags
      printf 'RookValue\\nGoldValue, 100, 900\\n' >params.txt

      printf 'all:\\n\\tcp dev $(EXE)\\n' >Makefile
      printf 'normal:\\n\\tcp ../dev $(TARGET)\\n' >source/Makefile
      echo '*' >.gitignore
      git init -qb main
      git config user.name test
      git config user.email test@example.com
      git add -f dev Makefile source
      git commit -qm Start
      git update-ref refs/remotes/origin/main main
      for branch in nmp lmr see; do
        git checkout -qb $branch main
        echo "# $branch" >>dev
        git commit -qam $branch
      done
      """;

  /** Runs that the manual takes for played. In each, dev crashes in game 10. */
  private static final List<String> EARLIER_RUNS =
      List.of(
          "-srand 1 -journal from-laptop.jsonl -testEnv -pgnout 12.pgn",
          "-srand 2 -journal run.jsonl -pgnout played.pgn -kifout kif-folder",
          "-srand 3 -journal kisen-runs/run.jsonl");

  @TempDir static Path template;

  /** A command that has started, and writes to {@link #console}. */
  private record Running(CompletableFuture<Integer> status, Runnable interrupt) {}

  @BeforeAll
  static void makeFiles() throws Exception {
    Files.writeString(template.resolve("dev"), StandInEngines.SCRIPT);
    shell(template, FILES);
    String match =
        "-engine name=dev cmd=./dev args=%s -engine name=base cmd=./base -each nodes=1000 -rounds 6 "
            .formatted(StandInEngines.FLAKY);
    var engines = new StandInEngines(template);
    try (engines) {
      for (String flags : EARLIER_RUNS) {
        Kisen run = Kisen.run(template, (match + flags).split(" "));
        assertThat(run.status()).as(run.err()).isZero();
      }
    }
    shell(template, "tar -cf 12.pgn.tar 12.pgn");
  }

  static List<ManualPage> pagesWithCommands() throws IOException {
    return ManualPage.all().stream()
        .filter(page -> page.blocks().stream().anyMatch(block -> !block.commands().isEmpty()))
        .toList();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("pagesWithCommands")
  void everyCommandWorks(ManualPage page, @TempDir Path folder) throws Exception {
    follow(page, folder);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "-concurency 2, Error: Unknown flag -concurency",
    "-each option.Thraeds=1, declares no option \"Thraeds\"",
    "-openings file=absent.epd, Error: .*absent.epd"
  })
  void aMistakeInAnExampleIsCaught(String mistake, String complaint, @TempDir Path folder) {
    var page = new ManualPage(Path.of("new.md"), "```sh\nkisen … \\\n  " + mistake + "\n```\n");

    assertThatThrownBy(() -> follow(page, folder))
        .isInstanceOf(AssertionError.class)
        .hasMessageFindingMatch(complaint);
  }

  private static void follow(ManualPage page, Path folder) throws Exception {
    assertThat(start(List.of("cp", "-pR", template + "/.", "."), folder).waitFor()).isZero();
    try (var engines = new StandInEngines(folder)) {
      for (CodeBlock block : page.blocks()) {
        if (!block.fileName().isEmpty()) {
          Files.writeString(folder.resolve(block.fileName()), block.text());
        }
        for (String command : block.commands()) {
          String typed = block.isForWindows() ? command.replace('\\', '/') : command;
          check(page + ": " + command, words(typed, folder), folder, engines);
        }
      }
    }
  }

  /** Has the shell deal with quotes, patterns, variables and comments. */
  private static List<String> words(String command, Path folder) throws Exception {
    shell(
        folder, "kisen() { printf '%s\\n' \"$@\" >words; }\n" + command.replace("kisen …", MATCH));
    return Files.readAllLines(folder.resolve("words"));
  }

  private static void check(String example, List<String> args, Path folder, StandInEngines engines)
      throws Exception {
    int gameOvers = engines.gameOvers() + ENOUGH_GAME_OVERS;
    int openings = engines.openings() + ENOUGH_OPENINGS;
    Running kisen = args.get(0).equals("test") ? spawn(args, folder) : startHere(args, folder);
    try {
      while (!kisen.status().isDone()
          && engines.gameOvers() < gameOvers
          && engines.openings() < openings
          && !ENOUGH_OUTPUT.matcher(printed(folder)).find()) {
        Thread.sleep(10);
      }
    } finally {
      kisen.interrupt().run();
    }
    int status = kisen.status().get();

    assertThat(printed(folder)).as("%s", example).doesNotContainPattern(COMPLAINT);
    assertThat(status)
        .as("%s%n%s", example, printed(folder))
        .isIn(ExitStatus.OK, ExitStatus.INTERRUPTED);
  }

  private static Running startHere(List<String> args, Path folder) throws IOException {
    var out = new PrintStream(Files.newOutputStream(console(folder)), true, UTF_8);
    var interrupt = new StopSignal();
    var in = InputStream.nullInputStream();
    var context = new Context(folder, in, out, new Terminal(out, out), interrupt, Ticker.SYSTEM);
    CompletableFuture<Integer> status =
        CompletableFuture.supplyAsync(
            () -> CommandRunner.run(args, context), work -> new Thread(work).start());
    return new Running(status.whenComplete((code, bug) -> out.close()), interrupt::raise);
  }

  /** Builds take their tools and their cache from the environment, so they need a process. */
  private static Running spawn(List<String> args, Path folder) throws IOException {
    var command = new ArrayList<>(List.of(Installed.kisen().toString()));
    command.addAll(args);
    Process kisen = start(command, folder);
    return new Running(kisen.onExit().thenApply(Process::exitValue), kisen::destroy);
  }

  private static void shell(Path folder, String script) throws Exception {
    Files.writeString(folder.resolve("script"), script);
    int status = start(List.of("bash", "-eu", "script"), folder).waitFor();
    assertThat(status).as("%s%n%s", script, printed(folder)).isZero();
  }

  private static Process start(List<String> command, Path folder) throws IOException {
    var builder = new ProcessBuilder(command).directory(folder.toFile());
    Map<String, String> variables = builder.environment();
    variables.put("PATH", folder.resolve("bin") + ":" + variables.get("PATH"));
    variables.put("REPOSITORY", Path.of("").toAbsolutePath().toString());
    variables.put("XDG_CACHE_HOME", folder.resolve("cache").toString());
    variables.put("KISEN_ARCHIVE", "off");
    variables.put("GIT_CONFIG_GLOBAL", "/dev/null");
    variables.put("GITHUB_BASE_REF", "main");
    variables.put("GITHUB_STEP_SUMMARY", "summary.md");
    return builder.redirectErrorStream(true).redirectOutput(console(folder).toFile()).start();
  }

  private static Path console(Path folder) {
    return folder.resolve("console.log");
  }

  /** It may end within a character, which {@link Files#readString} would refuse. */
  private static String printed(Path folder) throws IOException {
    return new String(Files.readAllBytes(console(folder)), UTF_8);
  }
}
