package kisen.os;

import static org.assertj.core.api.Assertions.assertThat;

import kisen.Await;
import org.junit.jupiter.api.Test;

class MachineLoadTest {
  /** Without these figures, {@code -concurrency auto} would never add a slot. */
  @Test
  void thisSystemTellsItsLoad() {
    MachineLoad load = MachineLoad.ofThisMachine();
    load.busyShare();

    Await.until("a sign of this test's own work", () -> load.busyShare() > 0);
    assertThat(load.freeBytes()).isPositive();
  }
}
