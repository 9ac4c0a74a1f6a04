package kisen.datagen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import kisen.error.BadInputException;
import kisen.error.RunFailedException;
import kisen.game.TimeControl;
import kisen.tournament.StopSignal;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class GenfensTest {
  @TempDir Path folder;

  private final StopSignal stop = new StopSignal();

  private EngineConfig engine() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> args =
        List.of("-cp", System.getProperty("java.class.path"), GenfensStub.class.getName());
    var command = new EngineCommand(folder, java, folder, args);
    var control = new TimeControl.Nodes(1);
    return EngineConfig.of(command, control).withName("stub");
  }

  private Path out() {
    return folder.resolve("out.epd");
  }

  private boolean generate(int count, int copies, Path book, String args) {
    var config = new GenfensConfig(count, null, book, args);
    return Genfens.generate(engine(), config, 100, copies, out(), stop);
  }

  private File[] pidFiles() {
    return folder.toFile().listFiles((parent, name) -> name.endsWith(".pid"));
  }

  private List<String> commands() throws IOException {
    var commands = new ArrayList<String>();
    for (File file : pidFiles()) {
      commands.add(Files.readString(file.toPath()));
    }
    return commands;
  }

  @AfterEach
  void nothingIsLeftBehind() {
    assertThat(folder.toFile().list()).noneMatch(name -> name.endsWith(".tmp"));
    for (File file : pidFiles()) {
      assertThat(ProcessHandle.of(Long.parseLong(file.getName().replace(".pid", "")))).isEmpty();
    }
  }

  @Test
  void eachCopysSeedFollowsTheOpeningsBeforeIt() throws IOException {
    assertThat(generate(5000, 3, null, "")).isTrue();

    assertThat(commands())
        .containsExactlyInAnyOrder(
            "genfens 1667 seed 100 book None|quit",
            "genfens 1667 seed 1767 book None|quit",
            "genfens 1666 seed 3434 book None|quit");
    assertThat(Files.readAllLines(out()))
        .isEqualTo(
            IntStream.range(100, 5100).mapToObj(n -> "4k4/9/9/9/9/9/9/9/4K4 b - " + n).toList());
  }

  @Test
  void passesTheBookAndArgumentsAndTakesNoMoreThanAsked() throws IOException {
    Path book = Files.createFile(folder.resolve("start.epd")).toRealPath();

    assertThat(generate(1, 4, book, "depth 3 overrun")).isTrue();
    assertThat(commands())
        .containsExactly("genfens 1 seed 100 book " + book + " depth 3 overrun|quit");
    assertThat(Files.readAllLines(out())).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "exit, it exited with status 3 after 1 of 4 openings. Its last output: ",
    "illegal, 'b 3R 101\", but there are 3 rooks'",
    "chatter, it did not print an opening within 3 s after "
  })
  void aFailureNamesTheEngineAndWritesNothing(String habit, String message) {
    var config = new GenfensConfig(4, null, null, habit);
    var genfens =
        new Genfens(engine(), config, out(), Duration.ofSeconds(habit.equals("chatter") ? 3 : 60));

    assertThatThrownBy(() -> genfens.generate(100, 1, stop))
        .isInstanceOf(RunFailedException.class)
        .hasMessageStartingWith("Engine \"stub\" failed in genfens: ")
        .hasMessageContaining(message);
    assertThat(out()).doesNotExist();
  }

  @Test
  void aSignalStopsItAndWritesNothing() {
    var finished = CompletableFuture.supplyAsync(() -> generate(4, 1, null, "chatter"));
    while (pidFiles().length == 0 && !finished.isDone()) {
      stop.await(Duration.ofMillis(10));
    }
    stop.raise();

    assertThat(finished.join()).isFalse();
    assertThat(out()).doesNotExist();
  }

  @Test
  void anotherRunsOpeningsAreNeverOverwritten() throws IOException {
    Files.writeString(out(), "startpos\n");

    assertThatThrownBy(() -> generate(1, 1, null, "")).isInstanceOf(BadInputException.class);
    assertThat(out()).hasContent("startpos");
  }

  @Test
  void aMissingBookIsRefusedBeforeAnyEngineStarts() {
    assertThatThrownBy(() -> generate(1, 1, folder.resolve("gone.epd"), ""))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("gone.epd");
    assertThat(pidFiles()).isEmpty();
  }
}
