package kisen.check;

import static kisen.check.Finding.Severity.ADVICE;
import static kisen.check.Finding.Severity.FAIL;
import static kisen.check.Finding.Severity.PASS;

import java.util.ArrayList;
import java.util.List;
import kisen.game.PlayerFault;
import kisen.usi.EngineIdentity;
import kisen.usi.KnownOptions;
import kisen.usi.OptionPlan;
import kisen.usi.Setting;
import kisen.usi.UsiEngine;
import kisen.usi.UsiOption;

/** Checks what an engine says before any game: its name, its options and readyok. */
final class HandshakeCheck {
  private final List<String> flags = new ArrayList<>();
  private final EngineProbe probe;
  private final Findings findings;

  HandshakeCheck(EngineProbe probe, Findings findings) {
    this.probe = probe;
    this.findings = findings;
  }

  /** Tells whether the engine got as far as readyok. */
  boolean run() {
    UsiEngine engine;
    try {
      engine = probe.engine();
    } catch (PlayerFault fault) {
      findings.add(FAIL, "usi", "expected usiok, but it " + fault.summary());
      return false;
    }
    EngineIdentity identity = engine.identity();
    boolean named = !identity.name().isEmpty();
    findings.add(
        named ? PASS : ADVICE,
        "usi",
        named ? identity.name() : "expected id name, and none came; use name=");
    if (identity.isGarbled()) {
      findings.add(
          ADVICE,
          "encoding",
          "expected UTF-8, and other bytes came; for Shift_JIS use encoding=windows-31j");
      flags.add("encoding=windows-31j");
    }
    checkOptions(identity, engine.options());
    try {
      probe.synchronize();
      findings.add(PASS, "isready", "readyok");
      return true;
    } catch (PlayerFault fault) {
      findings.add(FAIL, "isready", "expected readyok, but it " + fault.summary());
      return false;
    }
  }

  /** Returns the settings that the engine needs. */
  List<String> flags() {
    return flags;
  }

  private void checkOptions(EngineIdentity identity, OptionPlan options) {
    List<String> flaws = new ArrayList<>();
    identity
        .unreadOptions()
        .forEach(line -> flaws.add("expected option name N type T, and this came: " + line));
    for (UsiOption option : identity.options()) {
      String flaw = option.flaw();
      if (flaw != null) {
        flaws.add(option.name() + " " + flaw);
      }
    }
    flaws.forEach(flaw -> findings.add(ADVICE, "option", flaw));
    if (flaws.isEmpty()) {
      findings.add(PASS, "option", identity.options().size() + " well-formed lines");
    }
    options.warnings().forEach(doubt -> findings.add(ADVICE, "option", "it " + doubt));
    var remedies = new ArrayList<Setting>();
    for (KnownOptions.Pitfall pitfall : KnownOptions.pitfalls(identity, probe.config())) {
      findings.add(
          ADVICE, "defaults", "it " + pitfall.habit() + "; in most tests use " + pitfall.remedy());
      remedies.add(pitfall.remedy());
      flags.add(pitfall.remedy().toString());
    }
    probe.addOptions(remedies);
  }
}
