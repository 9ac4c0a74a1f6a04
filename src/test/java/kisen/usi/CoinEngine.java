package kisen.usi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * An engine of known strength. It steps its king about, and at each move resigns with a chance that
 * falls as its {@code Elo} rises and as its {@code Aim} nears 70. It exits at {@code isready} if
 * its {@code Risk} is above 55. Its luck is a function of the position and the options.
 */
public final class CoinEngine {
  private CoinEngine() {}

  /** Returns a book of 1,296 openings in which it can play. */
  public static String book() {
    var book = new StringBuilder();
    for (int i = 0; i < 1296; i++) {
      book.append(
          "sfen 4k4/9/9/9/9/9/9/9/4K4 b %sP%s%s%s%sp 1\n"
              .formatted(
                  1 + i % 9,
                  "GSNL".charAt(i / 9 % 4),
                  i / 36 % 2 == 0 ? "R" : "B",
                  i / 72 % 2 == 0 ? "r" : "b",
                  1 + i / 144));
    }
    return book.toString();
  }

  public static void main(String[] args) throws IOException {
    var options = new TreeMap<>(Map.of("Aim", 20, "Elo", 0, "Risk", 50));
    var input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    String position = "";
    for (String line; (line = input.readLine()) != null && !line.equals("quit"); ) {
      List<String> words = List.of(line.split(" "));
      switch (words.get(0)) {
        case "usi" ->
            System.out.println(
                """
                id name coin
                option name Aim type spin default 20 min 0 max 100
                option name Elo type spin default 0 min -1000 max 1000
                option name Risk type spin default 50 min 0 max 100
                usiok""");
        case "setoption" -> options.put(words.get(2), Integer.parseInt(words.get(4)));
        case "isready" -> {
          if (options.get("Risk") > 55) {
            return;
          }
          System.out.println("readyok");
        }
        case "position" -> position = line;
        case "go" -> System.out.println("bestmove " + move(position, options));
        default -> {}
      }
    }
  }

  private static String move(String position, Map<String, Integer> options) {
    double elo = options.get("Elo") - Math.pow(options.get("Aim") - 70, 2) / 10;
    double luck = new SplittableRandom((position + options).hashCode()).nextDouble();
    int plies = Math.max(0, position.split(" ", -1).length - 7);
    return luck < 1 / (1 + 8 * Math.pow(10, elo / 400))
        ? "resign"
        : List.of("5i5h", "5a5b", "5h5i", "5b5a").get(plies % 4);
  }
}
