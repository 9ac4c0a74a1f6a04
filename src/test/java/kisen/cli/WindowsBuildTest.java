package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kisen.Installed;
import kisen.os.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Takes a repository through {@code kisen test} with kisen.exe, building by cmd. */
@EnabledOnOs(OS.WINDOWS)
class WindowsBuildTest {
  @TempDir Path folder;
  private Arena repo;

  @SideBySide
  @Test
  void aWorkingTreeIsBuiltOncePlayedAndTidiedAway() throws Exception {
    repo = new Arena(folder.resolve("将棋 repo"));
    Path cache = folder.resolve("a & b");
    Files.copy(Installed.forWindows("windows_engine.exe"), repo.folder.resolve("engine.bin"));
    // Windows deletes a read-only file only once that is undone.
    repo.write("build.bat", "@copy /b engine.bin+note %1\r\n@attrib +r note\r\n");
    repo.write("note", "base");
    repo.write(".gitignore", "arguments\ncpus\npids\nwaiting\nprocess-*\n");
    git("init -qb main");
    git("add .");
    git("-c user.name=test -c user.email=test@example.com commit -qm Start");
    repo.write("note", "patch");

    Kisen first = test(cache);
    Kisen again = test(cache);

    assertThat(first.err()).contains("Building main-dirty", "Building main.");
    assertThat(Arena.endings(first)).as(first.err()).hasSize(2);
    assertThat(again.err()).doesNotContain("Building", "Error");
    assertThat(cache.resolve("kisen/builds").toFile().list()).containsOnly("programs", "lock");
    repo.awaitNoProcessLeft();
  }

  private Kisen test(Path cache) throws Exception {
    var words = new ArrayList<>(List.of("test", "--build", "build.bat {out}"));
    words.addAll(Arena.words("-each nodes=1 -rounds 1 -concurrency 1"));
    ProcessBuilder kisen = WindowsProcess.kisen(words);
    kisen.environment().put("XDG_CACHE_HOME", cache.toString());
    return WindowsProcess.run(repo, kisen);
  }

  private void git(String arguments) throws Exception {
    Kisen git = WindowsProcess.run(repo, Programs.builder(Arena.words("git " + arguments)));
    assertThat(git.status()).as(git.err()).isZero();
  }
}
