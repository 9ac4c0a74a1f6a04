package kisen.usi;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Predicate;
import kisen.game.PlayerFault;
import kisen.os.ProgramFormat;
import kisen.shogi.Ending;
import kisen.text.Printable;
import org.apache.commons.lang3.StringUtils;

/**
 * An engine that has finished the handshake and been sent its options. It belongs to one thread at
 * a time, which should be {@link SupervisedThread}. Closing the host's watchdog ends it at the
 * latest.
 */
public final class UsiEngine implements AutoCloseable {
  private static final int MAX_OPTIONS = 2000;
  private static final int MAX_NAME_LENGTH = 200;

  final EngineProcess process;
  private final EngineLimits limits;
  private final EngineIdentity identity;
  private final OptionPlan options;

  /** What the options that change between games were last set to. */
  private final Map<String, String> values = new HashMap<>();

  /** The answer to {@code isready} that is still to come, or that came and has served no game. */
  private Readiness readiness = Readiness.UNKNOWN;

  private boolean sawStrayMove;

  private enum Readiness {
    UNKNOWN,
    ASKED,
    READY
  }

  /** An engine that is starting. Launching several first lets them load side by side. */
  public static final class Launch {
    private final EngineConfig config;
    private final EngineHost host;
    private final Path program;
    final EngineProcess process;

    /** Starts the process. */
    public Launch(EngineConfig config, EngineHost host) {
      this.config = config;
      this.host = host;
      program = config.command().executable();
      process =
          host.watchdog().start(config.command(), config.encoding(), host.traffic().apply(config));
    }

    /** Completes the handshake and sends the options. */
    public UsiEngine handshake() throws PlayerFault {
      try {
        return new UsiEngine(this);
      } catch (PlayerFault fault) {
        throw fault.ending() == Ending.DISCONNECT ? explained(fault) : fault;
      }
    }

    /** Java hands a file that it cannot run to the shell, whose complaints may only mislead. */
    private PlayerFault explained(PlayerFault fault) {
      String opening = fault.getMessage() + ", and " + program.normalize() + " ";
      String objection = ProgramFormat.objection(program);
      if (objection != null) {
        return new PlayerFault(
            fault.ending(),
            opening + StringUtils.chop(objection),
            fault.lastLines().stream().filter(line -> !line.contains(program + ": ")).toList());
      }
      return ProgramFormat.lacksInterpreter(program)
          ? new PlayerFault(
              fault.ending(),
              opening + "ran as a shell script, since no #! line names another interpreter",
              fault.lastLines())
          : fault;
    }
  }

  private UsiEngine(Launch launch) throws PlayerFault {
    process = launch.process;
    limits = launch.host.limits();
    send("usi");
    identity = readIdentity();
    options = new OptionPlan(launch.config, identity);
    options.fitted().forEach(setting -> values.put(setting.name(), setting.value()));
    if (!options.commands().isEmpty()) {
      process.send(String.join("\n", options.commands()), limits.startup());
    }
  }

  public static UsiEngine start(EngineConfig config, EngineHost host) throws PlayerFault {
    return new Launch(config, host).handshake();
  }

  public EngineIdentity identity() {
    return identity;
  }

  public OptionPlan options() {
    return options;
  }

  public void send(String line) throws PlayerFault {
    process.send(line, limits.ping());
  }

  /** See {@link EngineProcess#readUntil}. */
  public String readUntil(String awaited, Duration limit, Predicate<String> isLast)
      throws PlayerFault {
    return process.readUntil(awaited, limit, isLast);
  }

  /** Sets those of the options that have other values, after which the engine must get ready. */
  void change(List<Setting> settings) throws PlayerFault {
    var commands = new StringJoiner("\n");
    for (Setting setting : settings) {
      if (!setting.value().equals(values.put(setting.name(), setting.value()))) {
        commands.add(setting.command());
      }
    }
    if (commands.length() > 0) {
      // An answer is still due if the opponent failed before the last game could begin.
      awaitReady();
      readiness = Readiness.UNKNOWN;
      send(commands.toString());
    }
  }

  /** Sends {@code isready}, unless the engine has been asked since its last game or change. */
  public void askIfReady() throws PlayerFault {
    if (readiness == Readiness.UNKNOWN) {
      send("isready");
      readiness = Readiness.ASKED;
    }
  }

  /** Waits for any answer to {@link #askIfReady}, dropping all other output. */
  public void awaitReady() throws PlayerFault {
    if (readiness == Readiness.ASKED) {
      readUntil(
          "answer isready",
          limits.ready(),
          line -> {
            sawStrayMove |= line.startsWith("bestmove");
            return line.equals("readyok");
          });
      readiness = Readiness.READY;
    }
  }

  /** Sends {@code isready} and waits for the answer. */
  public void synchronize() throws PlayerFault {
    send("isready");
    readiness = Readiness.ASKED;
    awaitReady();
    readiness = Readiness.UNKNOWN;
  }

  /** Waits until the engine is ready, and sends {@code usinewgame}. */
  void newGame() throws PlayerFault {
    awaitReady();
    readiness = Readiness.UNKNOWN;
    send("usinewgame");
  }

  /** Tells whether a {@code bestmove} has come while the engine was getting ready. */
  boolean sawStrayMove() {
    return sawStrayMove;
  }

  /** Sends {@code quit}, and kills what is left after a grace period. */
  @Override
  public void close() {
    process.quit(limits.ping());
  }

  private EngineIdentity readIdentity() throws PlayerFault {
    var name = new StringBuilder();
    var unread = new ArrayList<String>();
    var declared = new ArrayList<UsiOption>();
    readUntil(
        "answer usi with usiok",
        limits.startup(),
        line -> {
          // An engine on Windows may begin its output with a byte order mark.
          String text = line.startsWith("\uFEFF") ? line.substring(1) : line;
          UsiOption option = text.startsWith("option") ? UsiOption.parse(text) : null;
          if (option != null && declared.size() < MAX_OPTIONS) {
            declared.add(option);
          } else if (text.startsWith("option ") && unread.size() < MAX_OPTIONS) {
            unread.add(Printable.excerpt(text));
          } else if (text.startsWith("id name ")) {
            name.replace(0, name.length(), text.substring("id name ".length()).strip());
            name.setLength(Math.min(name.length(), MAX_NAME_LENGTH));
          }
          return text.equals("usiok");
        });
    return new EngineIdentity(name.toString(), List.copyOf(declared), List.copyOf(unread));
  }
}
