package kisen.os;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.WINDOWS)
class BusyFilesTest {
  @TempDir Path folder;

  @Test
  void aFileIsReplacedOnceItsReaderHasLetGo() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old");
    Path draft = Files.writeString(folder.resolve("draft"), "new");
    var tries = new AtomicInteger();
    var reader = new FileInputStream(file.toFile());

    BusyFiles.retry(
        () -> {
          if (tries.incrementAndGet() == 3) {
            reader.close();
          }
          Files.move(draft, file, ATOMIC_MOVE);
        });

    assertThat(tries.get()).isGreaterThanOrEqualTo(3);
    assertThat(file).hasContent("new");
  }

  @Test
  void aFileThatStaysOpenIsGivenUp() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "x");
    try (var reader = new FileInputStream(file.toFile())) {
      assertThatThrownBy(() -> BusyFiles.deleteIfExists(file))
          .isInstanceOf(FileSystemException.class);
      assertThat(reader).hasContent("x");
    }
  }
}
