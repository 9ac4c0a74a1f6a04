package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import kisen.Installed;
import kisen.Needs;
import kisen.Unix;
import kisen.run.Version;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the script at the head of the built executable. */
@Needs(Unix.SHELL)
@Timeout(180)
final class LauncherTest {
  private static final String VERSION = "kisen " + Version.number() + "\n";

  @TempDir Path folder;

  /** Runs a script in which $KISEN is the executable, with the folder for a home. */
  private Kisen shell(String script) throws IOException, InterruptedException {
    Files.writeString(folder.resolve("script"), script);
    var builder = new ProcessBuilder("sh", "-e", "script").directory(folder.toFile());
    Map<String, String> environment = builder.environment();
    environment.keySet().retainAll(Set.of("PATH"));
    environment.put("KISEN", Installed.kisen().toString());
    environment.put("HOME", folder.toString());
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("KISEN_ARCHIVE", "off");
    Process shell = builder.redirectError(folder.resolve("stderr").toFile()).start();
    String out = new String(shell.getInputStream().readAllBytes(), UTF_8);
    return new Kisen(shell.waitFor(), out, Files.readString(folder.resolve("stderr")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "LC_ALL=C", "LANG=xx_XX.UTF-8"})
  void runsRenamedBehindALinkWhateverTheLocale(String locale) throws Exception {
    Kisen run =
        shell(
            """
            mkdir '将棋 tools' bin
            cp "$KISEN" '将棋 tools/re named'
            ln -s '../将棋 tools/re named' bin/link
            %s PATH=bin:$PATH link 'い ろ*'
            """
                .formatted(locale));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).startsWith("Error: Unexpected argument い ろ*.");
  }

  @Test
  void saysWhatToInstallWhenThereIsNoJava() throws Exception {
    Kisen run = shell("JAVA_HOME= PATH=/nowhere \"$KISEN\" --version");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).hasLineCount(1).contains("Java 17 or later", "no java", "apt install");
  }

  @ParameterizedTest
  @CsvSource({
    "echo 'JAVA_VERSION=\"11.0.2\"' >old/release, is Java 11",
    "echo 'echo java version \\\"1.8.0_292\\\" >&2' >>old/bin/java, is Java 8",
    "echo 'exit 1' >>old/bin/java, does not run"
  })
  void saysWhatToInstallWhenJavaIsTooOld(String setUp, String cause) throws Exception {
    Kisen run =
        shell(
            """
            mkdir -p old/bin
            echo '#!/bin/sh' >old/bin/java && chmod +x old/bin/java
            %s
            JAVA_HOME=old "$KISEN" --version
            """
                .formatted(setUp));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).hasLineCount(1).contains("Java 17 or later", "old/bin/java " + cause);
  }

  @Test
  void theUsersFlagsWinAndTheJvmKeepsOffStdout() throws Exception {
    Kisen run =
        shell("KISEN_JAVA_OPTS='-XX:+UseG1GC -Xmn8m -XX:+PrintFlagsFinal' \"$KISEN\" --version");

    assertThat(run.out()).isEqualTo(VERSION);
    assertThat(run.err()).containsPattern("UseG1GC += true").containsPattern("NewSize += 8388608");
  }

  @Test
  void runsWithNoPlaceForACache() throws Exception {
    assertThat(shell("HOME=/dev/null KISEN_ARCHIVE=wait \"$KISEN\" --version"))
        .isEqualTo(new Kisen(0, VERSION, ""));
  }

  @Test
  void launchesShareOneArchiveWhichARebuildReplaces() throws Exception {
    Kisen run =
        shell(
            """
            cp "$KISEN" kisen
            export KISEN_ARCHIVE=wait
            ./kisen --version & ./kisen --version & wait
            touch -t 202001010000 kisen
            ln -s kisen link
            KISEN_JAVA_OPTS=-Xlog:class+load:file=loaded ./link --version
            """);

    assertThat(run).isEqualTo(new Kisen(0, VERSION.repeat(3), ""));
    assertThat(folder.resolve(".cache/kisen").toFile().list()).hasSize(1);
    assertThat(Files.readString(folder.resolve("loaded")))
        .contains("kisen.cli.Main source: shared", "picocli.CommandLine source: shared");
  }
}
