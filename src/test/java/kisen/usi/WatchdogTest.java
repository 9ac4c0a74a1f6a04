package kisen.usi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import kisen.Await;
import kisen.error.RunFailedException;
import kisen.game.PlayerFault;
import kisen.shogi.Ending;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(90)
class WatchdogTest {
  private static final Duration HOUR = Duration.ofHours(1);

  @TempDir Path folder;
  private final AtomicLong now = new AtomicLong(1);
  private final Watchdog watchdog = new Watchdog(now::get);

  @AfterEach
  void close() {
    watchdog.close();
  }

  @Test
  void aWaitEndsOnlyOnceItsLimitHasPassed() {
    EngineProcess engine = start();
    CompletableFuture<String> answer = read(engine, "usiok");

    now.addAndGet(HOUR.toNanos());
    engine.stopSearch(engine.current.get());
    Await.until("the engine's start", () -> Files.exists(folder.resolve("log")));
    assertThat(answer).isNotDone();
    now.incrementAndGet();

    assertThatThrownBy(answer::join).hasRootCauseMessage("did not say usiok within 3600 s");
    assertThat(engine.awaitExit(60_000)).isTrue();
  }

  @Test
  void anEngineOutOfTimeIsToldToStopAndKilledOnlyAfterItsGrace() {
    EngineProcess engine = start();
    EngineWait wait = EngineWait.onTheClock(HOUR.toNanos(), HOUR);
    CompletableFuture<String> move =
        inBackground(
            engine,
            () -> {
              engine.during(wait, engine.lines::nextLine);
              return "";
            });

    now.addAndGet(10 * HOUR.toNanos());
    Await.until("stop", () -> folder.resolve("log").toFile().length() > 0);
    assertThat(folder.resolve("log")).hasContent("stop");
    assertThat(engine.process.isAlive()).isTrue();
    now.addAndGet(HOUR.toNanos() + 1);

    assertThatThrownBy(move::join)
        .rootCause()
        .hasFieldOrPropertyWithValue("ending", Ending.TIME_FORFEIT);
  }

  @Test
  void closingEndsEveryEngineAndAdmitsNoMore() {
    EngineProcess engine = start();

    watchdog.close();

    assertThat(engine.awaitExit(60_000)).isTrue();
    assertThatThrownBy(this::start).isInstanceOf(RunFailedException.class);
  }

  private EngineProcess start() {
    List<String> words = ScriptedEngine.command("log=log");
    var command = new EngineCommand(folder, words.get(0), folder, words.subList(1, words.size()));
    return watchdog.start(command, UTF_8, null);
  }

  private static CompletableFuture<String> read(EngineProcess engine, String line) {
    return inBackground(engine, () -> engine.readUntil("say " + line, HOUR, line::equals));
  }

  /** Returns once the task has begun its wait. */
  private static CompletableFuture<String> inBackground(
      EngineProcess engine, SupervisedThread.Task<String> task) {
    var result = new CompletableFuture<String>();
    DaemonThreads.start(
        "reader",
        () -> {
          try {
            result.complete(task.run());
          } catch (PlayerFault fault) {
            result.completeExceptionally(fault);
          }
        });
    Await.until("the wait", () -> engine.current.get() != null);
    return result;
  }
}
