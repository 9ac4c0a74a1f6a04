package kisen.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kisen.Needs;
import kisen.Unix;
import kisen.usi.ScriptedEngine;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Engines as their authors start them: by an interpreter, from a build folder, or wrongly. */
class StartingEnginesTest {
  @TempDir Path folder;
  private Arena arena;

  @BeforeEach
  void prepare() {
    arena = new Arena(folder);
  }

  private Kisen play(String... engine) {
    var args = new ArrayList<>(List.of("-each"));
    args.addAll(List.of(engine));
    args.addAll(arena.arguments("-engine -engine -each nodes=1 -rounds 1"));
    return Kisen.run(folder, args);
  }

  @SideBySide
  @Test
  void aProgramFromThePathRunsInTheCurrentFolder() {
    arena.script("e.sh", "exec \"$@\"", ScriptedEngine.command("log=here.log"));

    Kisen run = play("cmd=sh", "args=e.sh");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(arena.read("here.log")).contains("usinewgame");
    assertThat(arena.resume("-rounds 2").status()).isZero();
  }

  @SideBySide
  @ParameterizedTest
  @CsvSource({
    "option.EvalFile=nets/a.bin, option.EvalFile=HERE/nets/a.bin",
    "option.EvalDir=nets, option.EvalDir=HERE/nets",
    "args=-q --net=nets/a.bin, 'args=-q --net=HERE/nets/a.bin'",
    "option.EvalFile=own.bin, ",
    "args=nets, "
  })
  void aPathThatOnlyTheUserSeesIsNamedEvenIfTheEngineThenFails(String setting, String remedy) {
    List.of("nets/a.bin", "own.bin", "build/own.bin").forEach(file -> arena.write(file, ""));
    arena.script("build/e", "exit 1", List.of());

    for (Kisen run :
        List.of(play("cmd=build/e", setting), Kisen.run(folder, "check", "build/e", setting))) {
      if (remedy == null) {
        assertThat(run.err()).doesNotContain("Warning");
      } else {
        assertThat(run.err())
            .contains(
                "runs in " + folder.resolve("build"), remedy.replace("HERE", folder.toString()));
      }
    }
  }

  static Stream<Arguments> programsThatCannotRun() {
    return Stream.of(
        arguments("#!/no/python3\n", "needs the interpreter /no/python3, which is missing"),
        arguments("#!/bin/sh\r\n", "has Windows line ends"),
        arguments("#!/usr/bin/env sh\r\n", "has Windows line ends"),
        arguments("\357\273\277#!/usr/bin/python3\nf()\n", "has a byte order mark"),
        arguments("MZ\220\0\3\0\n(", "is a Windows program"),
        arguments("\317\372\355\376\7\0\n(", "is a macOS program"),
        arguments("\177ELF\2\1\1" + "\0".repeat(9) + "\2\0\77\77\n(", "is for another kind of CPU"),
        arguments("PK\3\4\n(", "use cmd=java"),
        arguments("version https://git-lfs.github.com/spec/v1\n", "is only a Git LFS pointer"),
        arguments("", "is empty"),
        arguments("#!/bin/sh\nkill -SEGV $$\n", "status 139 (SIGSEGV)"),
        arguments("#!/bin/sh\nkill -ILL $$\n", "(SIGILL, as when it was built for another CPU)"));
  }

  @SideBySide
  @ParameterizedTest(name = "{1}")
  @MethodSource("programsThatCannotRun")
  @Needs(Unix.LINUX_FILES)
  void theCauseOfAFailedStartIsNamed(String bytes, String cause) throws IOException {
    assertThat(
            Files.writeString(folder.resolve("e"), bytes, ISO_8859_1).toFile().setExecutable(true))
        .isTrue();

    Kisen run = play("cmd=./e");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(cause).doesNotContain("error=2", "not found").hasLineCount(1);
    assertThat(folder.resolve(Arena.JOURNAL)).doesNotExist();
  }

  @SideBySide
  @ParameterizedTest
  @CsvSource({"PKG=1", "'#!'"})
  @Needs(Unix.SHELL)
  void aScriptWithNoInterpreterShowsItsOwnError(String firstLine) {
    arena.write("e", firstLine + "\nno-such-command\n");

    assertThat(play("cmd=./e").err()).contains("Run chmod +x");

    assertThat(folder.resolve("e").toFile().setExecutable(true)).isTrue();
    assertThat(play("cmd=./e").err()).contains("ran as a shell script", "no-such-command");
  }

  @SideBySide
  @Test
  void aNameInShiftJisBringsTheSettingThatReadsIt() {
    // "id name 技巧"
    String usi = "usi=hex:6964206e616d65208b5a8d490a;say:usiok";
    arena.engine("A", "nodes=1", usi).engine("B", "nodes=1 encoding=windows-31j", usi);

    assertThat(arena.playPair("").err().lines())
        .filteredOn(line -> line.contains("add encoding=windows-31j"))
        .singleElement()
        .asString()
        .contains("Engine \"A\"");
  }

  @SideBySide
  @Test
  @Needs(Unix.SHELL)
  void checkTakesSettingsAndPassesOtherWordsOn() {
    arena.write(
        "e",
        """
        #!/bin/sh
        echo "$@" >arguments
        while read line; do
          echo "$line" >>received
          case $line in usi) echo usiok;; isready) exit;; esac
        done
        """);
    assertThat(folder.resolve("e").toFile().setExecutable(true)).isTrue();

    Kisen.run(folder, "check", "./e", "option.EvalDir=x", "-N1", "args=first", "seed=3");

    assertThat(arena.read("arguments")).isEqualTo("first -N1 seed=3\n");
    assertThat(arena.read("received")).contains("setoption name EvalDir value x\n");
  }
}
