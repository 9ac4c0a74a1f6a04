package kisen.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kisen.os.Cpus;
import org.junit.jupiter.api.Test;

class CoresTest {
  private final Cores cores = new Cores(List.of(List.of(1, 5), List.of(2, 6), List.of(3, 7)));

  @Test
  void noTwoSlotsShareAPhysicalCore() {
    assertThat(cores.within(List.of()).share(3, 1))
        .containsExactly(List.of(1, 5), List.of(2, 6), List.of(3, 7));
  }

  @Test
  void aSlotGetsACoreForEachThread() {
    assertThat(cores.within(List.of()).share(1, 2)).containsExactly(List.of(1, 5, 2, 6));
  }

  @Test
  void onlyWantedCpusThatWeWereGivenAreUsed() {
    assertThat(cores.within(Cpus.parse("0,2-3,6")).share(2, 1))
        .containsExactly(List.of(2, 6), List.of(3));
  }

  @Test
  void tooFewCoresGiveNoSharesUntilTheyAreSplit() {
    assertThat(cores.share(2, 2)).isEmpty();
    assertThat(cores.split().share(2, 2)).containsExactly(List.of(1, 5), List.of(2, 6));
  }
}
