package kisen.datagen;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * An engine whose openings differ only in their move number, which counts up from the seed. The
 * last word of its command names any misbehaviour. It leaves its command in a file named by its
 * pid.
 */
public final class GenfensStub {
  private GenfensStub() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Files.writeString(Path.of(ProcessHandle.current().pid() + ".pid"), String.join("|", args));
    String[] words = args[0].split(" ");
    int count = Integer.parseInt(words[1]);
    int seed = Integer.parseInt(words[3]);
    String habit = words[words.length - 1];
    for (int i = 0; i < (habit.equals("overrun") ? count + 5 : count); i++) {
      System.out.println("info string thinking");
      if (i == 1 && habit.equals("exit")) {
        System.exit(3);
      }
      while (i == 1 && habit.equals("chatter")) {
        System.out.println("info string thinking");
        Thread.sleep(20);
      }
      String hands = i == 1 && habit.equals("illegal") ? "3R" : "-";
      System.out.print(
          "info string genfens 4k4/9/9/9/9/9/9/9/4K4 b " + hands + " " + (seed + i) + "\r\n");
    }
    if (habit.equals("overrun")) {
      Thread.sleep(120_000);
    }
  }
}
