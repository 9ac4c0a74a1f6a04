package kisen.usi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SentCommandsTest {
  private final SentCommands sent = new SentCommands();

  @Test
  void keepsTheLastTenWholeHoweverManyCameBefore() {
    for (int last = 1; last < 3000; last++) {
      add("go nodes " + last);

      List<String> expected =
          IntStream.rangeClosed(Math.max(1, last - 9), last)
              .mapToObj(n -> "go nodes " + n)
              .toList();
      assertThat(sent.last(UTF_8)).isEqualTo(expected);
    }
  }

  @Test
  void aHugeCommandKeepsBothEndsAndTheBound() {
    add("usi");
    add("position startpos moves" + " 5i5h".repeat(10_000) + " 7g7f\ngo\u001b");

    List<String> last = sent.last(UTF_8);

    assertThat(last).hasSize(2).endsWith("go\\u001b");
    assertThat(last.get(0))
        .hasSize(3000)
        .startsWith("position startpos")
        .contains(" ... ")
        .endsWith("5i5h 7g7f");
  }

  private void add(String command) {
    byte[] bytes = (command + "\n").getBytes(UTF_8);
    sent.add(bytes, bytes.length);
  }
}
