package kisen.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import kisen.error.BadInputException;
import kisen.os.ProcessStarter;
import kisen.os.Programs;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The user's own git, which knows their credentials, filters and LFS, at work in one folder. */
record Git(Path folder, Map<String, String> variables) {
  /** A hook has these set, and they would turn any command on the repository that runs it. */
  private static final List<String> HOOK_VARIABLES =
      List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX");

  Git(Path folder) {
    this(folder, Map.of());
  }

  static void forgetRepository(ProcessBuilder builder) {
    builder.environment().keySet().removeAll(HOOK_VARIABLES);
  }

  /** Returns what a command prints, without the last line's end, or throws git's complaint. */
  String run(String... args) throws IOException {
    var words = new ArrayList<>(List.of("git", "--no-optional-locks", "-C", folder.toString()));
    words.addAll(List.of(args));
    var builder = Programs.builder(words);
    forgetRepository(builder);
    builder.environment().putAll(variables);
    Process process = start(builder);
    process.getOutputStream().close();
    CompletableFuture<String> errors =
        CompletableFuture.supplyAsync(() -> text(process.getErrorStream()));
    String output = text(process.getInputStream());
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(String.join(" ", errors.join().strip().split("\\s+")));
    }
    return output.endsWith("\n") ? output.substring(0, output.length() - 1) : output;
  }

  /** Returns what a command prints, or null if it fails. */
  @Nullable String ask(String... args) {
    try {
      return run(args);
    } catch (IOException e) {
      return null;
    }
  }

  /** Returns the entries that a command with {@code -z} prints. */
  List<String> list(String... args) throws IOException {
    String output = run(args);
    return output.isEmpty() ? List.of() : List.of(output.split("\0"));
  }

  /** Returns the commit that a name stands for, or null if there is none. */
  @Nullable String commit(String ref) {
    // With a search such as :/text, ^{commit} would become part of the text.
    String object = ask("rev-parse", "--verify", "--quiet", "--end-of-options", ref);
    return object == null ? null : ask("rev-parse", "--verify", "--quiet", object + "^{commit}");
  }

  private static Process start(ProcessBuilder builder) {
    try {
      return ProcessStarter.start(builder, 0);
    } catch (IOException e) {
      throw new BadInputException("kisen test needs git. Install it, or put it on the PATH.", e);
    }
  }

  private static String text(InputStream stream) {
    try (stream) {
      // readAllBytes would ask for the length of the pipe, which fails under Wine.
      return IOUtils.toString(stream, UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
