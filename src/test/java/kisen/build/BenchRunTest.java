package kisen.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchRunTest {
  @ParameterizedTest
  @CsvSource({
    "Add a margin|Bench: 4712710, 4712710",
    "'Tune | bench=1,234,567.', 1234567",
    "Bench: 1|Squashed with|bench 22, 22",
    "Fix it (Bench : 33), 33",
    "Make bench 2x faster, ",
    "Run bench 3 times, ",
    "Speed of bench: 12.5% more, ",
    "Workbench: 5, ",
    "Shorten bench: 16 positions instead of 32, ",
    "Search 5000 nodes, "
  })
  void findsTheBenchInACommitMessage(String message, String nodes) {
    assertThat(BenchRun.promisedIn(message.replace('|', '\n'))).isEqualTo(nodes);
  }

  @ParameterizedTest
  @CsvSource({
    "4712710 nodes 1323423 nps, 4712710",
    "Total time (ms) : 60|Nodes searched  : 123456|Nodes/second    : 2057, 123456",
    "'Nodes: 1,234|NPS: 99', 1234",
    "nodes 11 nps 5|nodes 22 nps 5, 22",
    "77 nodes|5000 nodes/s|5000 nodes per second, 77",
    "info depth 1 nodes 30|bestmove 7g7f, ",
    "Unknown command: bench, "
  })
  void findsTheNodesInABenchsOutput(String output, String nodes) {
    assertThat(BenchRun.nodesIn(List.of(output.split("\\|")))).isEqualTo(nodes);
  }
}
