package kisen.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ProcessStarterTest {
  @Test
  @EnabledOnOs(OS.LINUX)
  void pipesWorkBeforeAndAfterTheyAreMarkedCloseOnExec() throws IOException {
    Process first = ProcessStarter.start(new ProcessBuilder("cat"), 0);
    Process later = ProcessStarter.start(new ProcessBuilder("cat"), 1024);

    for (Process process : new Process[] {first, later}) {
      try (var input = process.outputWriter(StandardCharsets.UTF_8)) {
        input.write("usi\n");
      }
      assertThat(process.getInputStream()).hasContent("usi");
    }
  }
}
