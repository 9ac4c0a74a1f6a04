package kisen.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import kisen.tournament.StopSignal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveViewTest {
  @ParameterizedTest
  @CsvSource({
    "GET /, localhost:9000, 200",
    "GET /boards, 127.0.0.1, 200",
    "GET /, example.test, 403",
    "GET /boards, localhost.example.test, 403",
    "GET /boards, 127.0.0.1.example.test:80, 403",
    "POST /boards, localhost, 405",
    "DELETE /, localhost, 405",
    "GET /game?1, localhost, 404",
    "GET /../pom.xml, localhost, 404"
  })
  void isReadOnlyAndForThisMachineAlone(String request, String host, int status)
      throws IOException {
    try (var view = new LiveView(0, new StopSignal())) {
      assertThat(view.url()).startsWith("http://127.0.0.1:");
      assertThat(Http.send(view.url(), request, "", "Host: " + host).status()).isEqualTo(status);
    }
  }
}
