package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kisen.Installed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Plays Debian's engines through the built executable. */
@Timeout(600)
class RealEnginesTest {
  @TempDir Path folder;

  @Test
  void moreNodesWinAnSprt() throws Exception {
    String engine = "-engine cmd=" + Installed.program("fairy-stockfish");

    String out =
        kisen(
            engine + " name=deep nodes=3000",
            engine + " name=shallow nodes=50",
            "-concurrency 2 -srand 1 -sprt elo0=0 elo1=100");

    assertThat(out).contains("H1 was accepted", "Faults of deep: none", "Faults of shallow: none");
  }

  @Test
  void fairyStockfishPlaysGpsusiWithoutAFault() throws Exception {
    String out =
        kisen(
            "-engine name=fairy cmd=" + Installed.program("fairy-stockfish"),
            "-engine name=gps args=-N1 cmd=" + Installed.program("gpsusi"),
            "-each tc=0,0.2 timemargin=60000 -startup-ms 300000 -rounds 1 -srand 1 -maxmoves 4");

    assertThat(out).contains("Games: 2,", "Faults of fairy: none", "Faults of gps: none");
  }

  /** Planning by the other side's hour, it would think for minutes and lose on time. */
  @Test
  void fairyStockfishPlansByItsOwnClock() throws Exception {
    String engine = "-engine cmd=" + Installed.program("fairy-stockfish");

    String out =
        kisen(
            engine + " name=hurried tc=1+0.1 timemargin=20000",
            engine + " name=calm tc=3600+1",
            "-openings file=" + Files.writeString(folder.resolve("book"), "startpos"),
            "-rounds 1 -games 1 -maxmoves 1");

    assertThat(out).contains("Reached move limit");
  }

  @Test
  void checkTellsAGpsusiUserToPlayByoyomi() throws Exception {
    String out = kisen("check -stall-ms 300000 " + Installed.program("gpsusi") + " -N1");

    assertThat(out).contains("so play byoyomi", "args=-N1 tc=0,1 timemargin=");
  }

  @Test
  void theDemoReachesAVerdict() throws Exception {
    assertThat(kisen("demo")).contains("H1 was accepted").endsWith("Finished match\n");
  }

  private String kisen(String... args) throws IOException, InterruptedException {
    var command = new ArrayList<>(List.of(Installed.kisen().toString()));
    command.addAll(List.of(String.join(" ", args).split(" ")));
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      int status = process.waitFor();
      assertThat(status).as(Files.readString(out) + Files.readString(err)).isZero();
    } finally {
      process.destroy();
    }
    return Files.readString(out).replace(System.lineSeparator(), "\n");
  }
}
