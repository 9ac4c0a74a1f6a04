package kisen.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import kisen.game.TimeControl;
import kisen.os.MachineLoad;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs on a made-up machine with 4 cores, 8 CPUs and 1,000 free bytes. */
class ConcurrencyTest implements MachineLoad {
  private Concurrency concurrency;
  private double cpusPerSlot;
  private int bytesPerSlot;
  private double otherPrograms;
  private long nanos;

  private void start(TimeControl control, int coresPerGame) {
    var match = new Match();
    match.timeControl = control;
    concurrency =
        new Concurrency(
            match.config().withConcurrency(Concurrency.AUTO),
            coresPerGame,
            new Concurrency.Machine(4, 8, this, 1000));
  }

  private int slotsAfter(Duration time, boolean haveAllMoved) {
    for (long end = nanos + time.toNanos(); nanos < end; nanos += 50_000_000) {
      concurrency.review(nanos, haveAllMoved);
    }
    return concurrency.slots();
  }

  @ParameterizedTest
  @CsvSource({"1, 4", "2, 2", "3, 1", "16, 1"})
  void timedGamesGetPhysicalCoresOfTheirOwn(int coresPerGame, int slots) {
    start(new TimeControl.MoveTime(Duration.ofSeconds(1)), coresPerGame);

    assertThat(slotsAfter(Duration.ofMinutes(1), true)).isEqualTo(slots);
  }

  @ParameterizedTest(name = "{0} CPUs and {1} bytes a slot: {2} slots")
  @CsvSource({
    "2, 1, 4",
    "1.8, 1, 4",
    "1, 1, 8",
    "0.9, 1, 9",
    "0.5, 1, 16",
    "0, 1, 64",
    "0.5, 50, 10",
    "0.5, 200, 4",
    "NaN, 1, 4"
  })
  void withNoClockSlotsAreAddedWhileCpusAreIdleAndMemoryAllows(double cpus, int bytes, int slots) {
    cpusPerSlot = cpus;
    bytesPerSlot = bytes;
    start(new TimeControl.Nodes(1), 1);

    assertThat(slotsAfter(Duration.ofSeconds(2), true)).isEqualTo(slots);
    assertThat(slotsAfter(Duration.ofMinutes(5), true)).isEqualTo(slots);
  }

  @Test
  void enginesThatAreStillLoadingGetNoCompany() {
    start(new TimeControl.Nodes(1), 1);

    assertThat(slotsAfter(Duration.ofMinutes(1), false)).isEqualTo(4);
  }

  @Test
  void slotsAreAddedOnlyOnceOtherProgramsLeaveRoom() {
    cpusPerSlot = 0.5;
    otherPrograms = 8;
    start(new TimeControl.Nodes(1), 1);
    assertThat(slotsAfter(Duration.ofMinutes(10), true)).isEqualTo(4);

    otherPrograms = 0;

    assertThat(slotsAfter(Duration.ofMinutes(2), true)).isEqualTo(16);
  }

  @Test
  void cpusThatWereIdleWhileKisenWasSuspendedAddNoSlot() {
    cpusPerSlot = 2;
    start(new TimeControl.Nodes(1), 1);
    slotsAfter(Duration.ofSeconds(1), true);

    cpusPerSlot = 0;
    nanos += Duration.ofMinutes(1).toNanos();
    concurrency.review(nanos, true);
    cpusPerSlot = 2;

    assertThat(slotsAfter(Duration.ofMinutes(1), true)).isEqualTo(4);
  }

  @Override
  public double busyShare() {
    return Math.min(8, otherPrograms + cpusPerSlot * concurrency.slots()) / 8;
  }

  @Override
  public long freeBytes() {
    return 1000 - (long) bytesPerSlot * concurrency.slots();
  }
}
