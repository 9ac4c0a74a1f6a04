package kisen.usi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/**
 * A USI engine for tests, run as a real subprocess in the test's folder. By default it steps its
 * king out and back, which draws by repetition at ply 12 from the even start.
 *
 * <p>Each argument is a rule, {@code TRIGGER=ACTION;ACTION...}, that replaces the usual answer. A
 * trigger is {@code start}, {@code eof} or a command's first word, perhaps with {@code #N} for its
 * N-th time in this process; a leading {@code once:} makes it fire once among all processes. {@link
 * #act} lists the actions. Three arguments are settings: {@code moves=A B ...} gives the replies by
 * ply, line N of {@code games=FILE} gives them for a start whose move number is N, and {@code
 * log=FILE} records the commands received.
 */
public final class ScriptedEngine {
  private static final String[] KING_STEPS = {"5i5h", "5a5b", "5h5i", "5b5a"};

  private final Map<String, String> rules = new HashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private final List<String> games;
  private String command = "";
  private List<String> position = List.of();
  private boolean pondering;

  private ScriptedEngine(String[] args) throws IOException {
    for (String arg : args) {
      String[] parts = arg.split("=", 2);
      rules.put(parts[0], parts[1]);
    }
    games =
        rules.containsKey("games") ? Files.readAllLines(Path.of(rules.get("games"))) : List.of();
  }

  /** Returns {@code -engine} and the settings that run this engine by the given rules. */
  public static List<String> flags(String name, String... rules) {
    var args = new StringBuilder("args=");
    List<String> command = command(rules);
    for (String word : command.subList(1, command.size())) {
      args.append('"').append(word.replace("\"", "\"\"")).append("\" ");
    }
    return List.of("-engine", "name=" + name, "cmd=" + command.get(0), "dir=.", args.toString());
  }

  /** Returns the program and the arguments that run this engine by the given rules. */
  public static List<String> command(String... rules) {
    var words = new ArrayList<String>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
    words.addAll(List.of("-cp", classFolder(), ScriptedEngine.class.getName()));
    words.addAll(List.of(rules));
    return words;
  }

  private static String classFolder() {
    try {
      var location = ScriptedEngine.class.getProtectionDomain().getCodeSource().getLocation();
      return Path.of(location.toURI()).toString();
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    var engine = new ScriptedEngine(args);
    var input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    engine.receive("start");
    for (String line; (line = input.readLine()) != null; ) {
      if (engine.rules.containsKey("log")) {
        Files.writeString(Path.of(engine.rules.get("log")), line + "\n", CREATE, APPEND);
      }
      engine.receive(line);
    }
    engine.receive("eof");
  }

  private void receive(String line) throws IOException, InterruptedException {
    command = line;
    String word = line.split(" ", 2)[0];
    if (word.equals("position")) {
      position = List.of(line.split(" "));
    }
    counts.put(word, counts.getOrDefault(word, 0) + 1);
    for (String action : script(word).split(";")) {
      String[] parts = action.split(":", 2);
      act(parts[0], parts.length > 1 ? parts[1] : "");
    }
  }

  private String script(String word) throws IOException {
    for (String trigger : List.of(word + "#" + counts.get(word), word)) {
      if (rules.containsKey("once:" + trigger) && new File(trigger + ".fired").createNewFile()) {
        return rules.get("once:" + trigger);
      }
      if (rules.containsKey(trigger)) {
        return rules.get(trigger);
      }
    }
    return "usual";
  }

  private void act(String action, String value) throws IOException, InterruptedException {
    switch (action) {
      case "usual" -> answerAsUsual();
      case "nothing" -> {}
      case "say" -> say(value.replace("MOVE", move(0)).replace("NEXT", move(1)));
      case "complain" -> System.err.println(value);
      case "hex" -> {
        System.out.write(HexFormat.of().parseHex(value));
        System.out.flush();
      }
      case "sleep" -> Thread.sleep(Long.parseLong(value));
      case "hang" -> Thread.sleep(120_000);
      case "exit" -> Runtime.getRuntime().halt(value.isEmpty() ? 1 : Integer.parseInt(value));
      default -> throw new IllegalArgumentException(action);
    }
  }

  private void answerAsUsual() {
    switch (command.split(" ", 2)[0]) {
      case "usi" -> say("id name scripted\nusiok");
      case "isready" -> say("readyok");
      case "go" -> {
        pondering = command.startsWith("go ponder");
        if (!pondering) {
          sayMove();
        }
      }
      case "stop", "ponderhit" -> {
        if (pondering) {
          pondering = false;
          sayMove();
        }
      }
      case "quit" -> Runtime.getRuntime().halt(0);
      default -> {}
    }
  }

  private void sayMove() {
    say("bestmove " + move(0) + " ponder " + move(1));
  }

  /** Returns the move for the current ply, or for so many plies later. */
  private String move(int ahead) {
    int movesAt = position.indexOf("moves");
    int ply = ahead + (movesAt < 0 ? 0 : position.size() - movesAt - 1);
    String script = rules.get("moves");
    if (!games.isEmpty() && !position.isEmpty()) {
      script = games.get(position.contains("startpos") ? 0 : Integer.parseInt(position.get(5)) - 1);
    }
    if (script == null) {
      return KING_STEPS[ply % KING_STEPS.length];
    }
    String[] moves = script.split(" ");
    return ply < moves.length ? moves[ply] : "resign";
  }

  private static void say(String text) {
    System.out.writeBytes((text + "\n").getBytes(UTF_8));
    System.out.flush();
  }
}
