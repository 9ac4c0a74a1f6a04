package kisen.usi;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kisen.game.PlayerFault;
import kisen.text.Printable;

/**
 * An engine that has finished the handshake and been sent its options. It belongs to one thread at
 * a time, which should be {@link Supervised}. Closing the host's watchdog ends it at the latest.
 */
public final class UsiEngine implements AutoCloseable {
  private static final int MAX_OPTIONS = 2000;
  private static final int MAX_NAME_LENGTH = 200;

  final EngineProcess process;
  private final EngineLimits limits;
  private final EngineIdentity identity;
  private final OptionPlan options;

  /** An engine that is starting. Launching several first lets them load side by side. */
  public static final class Launch {
    private final EngineConfig config;
    private final EngineHost host;
    private final EngineProcess process;

    /** Starts the process. {@code name} is what its traffic is logged under. */
    public Launch(EngineConfig config, String name, EngineHost host) {
      this.config = config;
      this.host = host;
      process =
          host.watchdog().start(config.command(), config.encoding(), host.traffic().apply(name));
    }

    /** Completes the handshake and sends the options. */
    public UsiEngine handshake() throws PlayerFault {
      return new UsiEngine(this);
    }
  }

  private UsiEngine(Launch launch) throws PlayerFault {
    process = launch.process;
    limits = launch.host.limits();
    send("usi");
    identity = readIdentity();
    launch.host.watchdog().noteDescendants();
    options = new OptionPlan(launch.config, identity, launch.host.impasse());
    if (!options.commands().isEmpty()) {
      process.send(String.join("\n", options.commands()), limits.startup());
    }
  }

  public static UsiEngine start(EngineConfig config, EngineHost host) throws PlayerFault {
    return new Launch(config, config.label(), host).handshake();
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

  /** Sends {@code isready} and waits for the answer, dropping all other output. */
  public void synchronize() throws PlayerFault {
    send("isready");
    awaitReadyok(line -> {});
  }

  void awaitReadyok(Consumer<String> otherLines) throws PlayerFault {
    readUntil(
        "answer isready",
        limits.ready(),
        line -> {
          otherLines.accept(line);
          return line.equals("readyok");
        });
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
