package kisen.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kisen.text.ShellWords;
import kisen.usi.EngineCommand;
import kisen.usi.EngineHost;
import org.jspecify.annotations.Nullable;

/** Tries an engine's USI from the handshake to a declaration, and says which flags suit it. */
public final class EngineCheck {
  private EngineCheck() {}

  /** Runs the checks, and returns the flags that suit the engine, or null if it is not sound. */
  public static @Nullable String run(
      EngineCommand command, EngineHost host, Consumer<Finding> listener) {
    var probe = new EngineProbe(command, host);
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
    var flags = new ArrayList<>(List.of("-engine", "cmd=" + command.program()));
    if (!command.args().isEmpty()) {
      flags.add("args=" + ShellWords.join(command.args()));
    }
    flags.addAll(limits.flags());
    flags.addAll(handshake.flags());
    return ShellWords.join(flags);
  }
}
