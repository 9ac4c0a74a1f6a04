package kisen.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HashCounterTest {
  @Test
  void keepsTheFirstHashesUpToItsCapacity() {
    long[] hashes = new Random(1).longs(1500).toArray();
    var memory = new HashCounter(1000);

    assertThat(Arrays.stream(hashes).filter(memory::isNew).count()).isEqualTo(1500);
    assertThat(Arrays.stream(hashes).filter(memory::isNew).toArray())
        .isEqualTo(Arrays.copyOfRange(hashes, 1000, 1500));
  }
}
