package kisen.usi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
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
 * #act} lists the actions. The command {@code go ponder} has the trigger {@code ponder}, if there
 * is such a rule. Three arguments are settings: {@code moves=A B ...} gives the replies by ply,
 * line N of {@code games=FILE} gives them for a start whose move number is N, and {@code log=FILE}
 * records the commands received.
 */
public final class ScriptedEngine {
  private static final String[] KING_STEPS = {"5i5h", "5a5b", "5h5i", "5b5a"};

  /**
   * The file whose size in bytes is how many seconds the test's clock is ahead, so that no test
   * waits for a deadline. {@code skip:N} adds N, and {@code outwait} 60 every 20 ms from then on.
   */
  public static final String SKIPPED = "skipped";

  private final Map<String, String> rules = new HashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private final List<List<String>> games = new ArrayList<>();
  private List<String> moves = List.of();
  private String command = "";
  private int plies;
  private boolean pondering;
  private boolean hasPonderRule;

  private ScriptedEngine(String[] args) throws IOException {
    for (String arg : args) {
      String[] parts = arg.split("=", 2);
      rules.put(parts[0], parts[1]);
      hasPonderRule |= parts[0].contains("ponder") && !parts[0].contains("ponderhit");
    }
    if (rules.containsKey("moves")) {
      moves = List.of(rules.get("moves").split(" "));
    }
    if (rules.containsKey("games")) {
      for (String game : Files.readAllLines(Path.of(rules.get("games")))) {
        games.add(List.of(game.split(" ")));
      }
    }
  }

  /** Returns {@code -engine} and the settings that run this engine by the given rules. */
  public static List<String> flags(String name, String... rules) {
    return flags(name, command(rules));
  }

  /** Returns {@code -engine} and the settings that run that program and its arguments. */
  public static List<String> flags(String name, List<String> command) {
    var args = new StringBuilder("args=");
    for (String word : command.subList(1, command.size())) {
      args.append('"').append(word.replace("\"", "\"\"")).append("\" ");
    }
    return List.of("-engine", "name=" + name, "cmd=" + command.get(0), "dir=.", args.toString());
  }

  /** Returns the program and the arguments that run this engine by the given rules. */
  public static List<String> command(String... rules) {
    return command(ScriptedEngine.class, rules);
  }

  /** The same for any of the tests' engines. */
  public static List<String> command(Class<?> main, String... rules) {
    var words = new ArrayList<String>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
    // Most of these engines end before compiling would pay.
    words.addAll(List.of("-XX:CompileThresholdScaling=20", "-Xmx32m"));
    words.addAll(List.of("-cp", classFolder(), main.getName()));
    words.addAll(List.of(rules));
    return words;
  }

  private static void skip(int seconds) throws IOException {
    Files.write(Path.of(SKIPPED), new byte[seconds], CREATE, APPEND);
  }

  private static void outwait() {
    try {
      while (true) {
        skip(60);
        Thread.sleep(20);
      }
    } catch (IOException | InterruptedException e) {
      // The test is over.
    }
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
    String word = hasPonderRule && line.startsWith("go ponder") ? "ponder" : line.split(" ", 2)[0];
    if (word.equals("position")) {
      setPosition(line);
    }
    counts.put(word, counts.getOrDefault(word, 0) + 1);
    for (String action : script(word).split(";")) {
      String[] parts = action.split(":", 2);
      act(parts[0], parts.length > 1 ? parts[1] : "");
    }
  }

  private void setPosition(String line) {
    plies = 0;
    for (int at = line.indexOf(" moves"); at >= 0 && (at = line.indexOf(' ', at + 1)) >= 0; ) {
      plies++;
    }
    if (!games.isEmpty()) {
      String[] words = line.split(" ", 7);
      moves = games.get(words[1].equals("startpos") ? 0 : Integer.parseInt(words[5]) - 1);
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
      case "flood" -> flood(System.out, value, "info string flood\n");
      case "flood-errors" -> flood(System.err, value, "flood\n");
      case "ramble" -> flood(System.out, value, "x");
      case "ramble-errors" -> flood(System.err, value, "x");
      case "close" -> System.out.close();
      case "touch" -> Files.writeString(Path.of(value), "+", CREATE, APPEND);
      case "skip" -> skip(Integer.parseInt(value));
      case "outwait" -> new Thread(ScriptedEngine::outwait).start();
      case "recount" -> counts.clear();
      case "needs" -> act(Files.exists(Path.of(value)) ? "nothing" : "exit", "");
      case "await" -> {
        while (!Files.exists(Path.of(value))) {
          Thread.sleep(10);
        }
      }
      case "pid" ->
          Files.writeString(Path.of("pids"), ProcessHandle.current().pid() + "\n", CREATE, APPEND);
      case "hang" -> Thread.sleep(120_000);
      case "exit" -> Runtime.getRuntime().halt(value.isEmpty() ? 1 : Integer.parseInt(value));
      default -> throw new IllegalArgumentException(action);
    }
  }

  /** Writes the text over and over: so many megabytes of it, or with no number for good. */
  private static void flood(PrintStream stream, String megabytes, String text) {
    byte[] block = text.repeat((1 << 20) / text.length()).getBytes(UTF_8);
    long blocks = megabytes.isEmpty() ? Long.MAX_VALUE : Long.parseLong(megabytes);
    for (long i = 0; i < blocks && !stream.checkError(); i++) {
      stream.writeBytes(block);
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
    int ply = plies + ahead;
    if (moves.isEmpty()) {
      return KING_STEPS[ply % KING_STEPS.length];
    }
    return ply < moves.size() ? moves.get(ply) : "resign";
  }

  private static void say(String text) {
    System.out.writeBytes((text + "\n").getBytes(UTF_8));
    System.out.flush();
  }
}
