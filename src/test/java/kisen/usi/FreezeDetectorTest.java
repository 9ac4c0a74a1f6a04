package kisen.usi;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FreezeDetectorTest {
  private static final long SECOND = 1_000_000_000;

  private long now;
  private final FreezeDetector detector = new FreezeDetector(() -> now);

  @Test
  void aCallerThatWasBusyForSecondsSeesNoFreeze() {
    detector.keepLooking(() -> (now += SECOND) <= 3 * SECOND);

    assertThat(detector.frozenNanos()).isZero();
  }

  @Test
  void aGapInItsOwnLooksIsAFreezeAndIsCountedOnce() {
    now += 3 * SECOND;

    assertThat(detector.frozenNanos()).isEqualTo(3 * SECOND);
    assertThat(detector.frozenNanos()).isEqualTo(3 * SECOND);
  }
}
