package kisen.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultEvidenceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1 | loaded;  out of memory | out of memory",
        "1 | ==7==ERROR;SUMMARY: AddressSanitizer: SEGV;==7==ABORTING | SUMMARY: AddressSanitizer: SEGV",
        "134 | a.cpp:7: Assertion `ok' failed.;Aborted | a.cpp:7: Assertion `ok' failed.",
        "101 | thread 1 panicked at a.rs:7;note: run with | thread 1 panicked at a.rs:7",
        " | it is still running | "
      })
  void theLastWordsAreTheCauseAndNotWhatFollowsIt(Integer status, String stderr, String words) {
    List<String> lines = List.of(stderr.split(";"));
    var evidence = new FaultEvidence(List.of(), List.of(), lines, status, Map.of(), List.of());

    assertThat(evidence.lastWords()).isEqualTo(words);
  }
}
