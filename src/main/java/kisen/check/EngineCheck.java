package kisen.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kisen.text.ShellWords;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;
import kisen.usi.EngineHost;
import org.jspecify.annotations.Nullable;

/** Tries an engine's USI from the handshake to a declaration, and says which flags suit it. */
public final class EngineCheck {
  private EngineCheck() {}

  /**
   * Runs the checks, and returns the flags that suit the engine, or null if it is not sound. They
   * choose its time control and whether it ponders.
   */
  public static @Nullable String run(
      EngineConfig engine, EngineHost host, Consumer<Finding> listener) {
    var probe = new EngineProbe(engine, host);
    var findings = new Findings(listener);
    var handshake = new HandshakeCheck(probe, findings);
    var limits = new LimitCheck(probe, findings);
    if (handshake.run() && limits.run()) {
      new PlayCheck(probe, findings).run(limits.quickest(), limits.quickestTime());
    }
    probe.dismiss();
    if (findings.hasFailure()) {
      return null;
    }
    List<String> flags = asTyped(engine);
    flags.addAll(limits.flags());
    flags.addAll(handshake.flags());
    return ShellWords.join(flags);
  }

  private static List<String> asTyped(EngineConfig engine) {
    EngineCommand command = engine.command();
    var flags = new ArrayList<>(List.of("-engine", "cmd=" + command.program()));
    if (!command.args().isEmpty()) {
      flags.add(EngineCommand.argsSetting(command.args()));
    }
    if (command.dir() != null) {
      flags.add("dir=" + command.dir().normalize());
    }
    if (!engine.encoding().equals(UTF_8)) {
      flags.add("encoding=" + engine.encoding());
    }
    if (engine.moveTimeAsByoyomi()) {
      flags.add("fixedtime=byoyomi");
    }
    if (!engine.autoOptions()) {
      flags.add("autooptions=off");
    }
    engine.options().forEach(option -> flags.add(option.toString()));
    return flags;
  }
}
