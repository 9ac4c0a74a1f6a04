package kisen.check;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static kisen.check.Finding.Severity.ADVICE;
import static kisen.check.Finding.Severity.FAIL;
import static kisen.check.Finding.Severity.PASS;

import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kisen.game.PlayerFault;
import kisen.game.Reply;
import kisen.game.TimeControl;

/** Checks each kind of {@code go}, and how the engine uses its clock. */
final class LimitCheck {
  /** A kind of {@code go}, and the flag that a match would use for it. */
  private record Limit(String name, TimeControl control, String flag) {}

  /** The kinds that make the best tests come first. */
  private static final List<Limit> LIMITS =
      List.of(
          new Limit(
              "Fischer", new TimeControl.Fischer(ofSeconds(10), ofMillis(100), 0), "tc=10+0.1"),
          new Limit("byoyomi", new TimeControl.Byoyomi(ZERO, ofSeconds(1)), "tc=0,1"),
          new Limit("sudden death", new TimeControl.Fischer(ofSeconds(10), ZERO, 0), "tc=10"),
          new Limit("movetime", new TimeControl.MoveTime(ofMillis(250)), "st=0.25"),
          new Limit("nodes", new TimeControl.Nodes(5000), "nodes=5000"),
          new Limit("depth", new TimeControl.Depth(4), "depth=4"));

  private static final TimeControl LOW_CLOCK =
      new TimeControl.Fischer(ofMillis(200), ofMillis(100), 0);

  /** The opponent's, which shows up an engine that reads the wrong clock. */
  private static final TimeControl HIGH_CLOCK =
      new TimeControl.Fischer(ofSeconds(30), ofMillis(100), 0);

  /** The limits that the engine obeyed, and how long it took under each. */
  private final Map<Limit, Duration> working = new LinkedHashMap<>();

  private final EngineProbe probe;
  private final Findings findings;

  LimitCheck(EngineProbe probe, Findings findings) {
    this.probe = probe;
    this.findings = findings;
  }

  /** Tells whether the engine moves under any kind of limit. */
  boolean run() {
    LIMITS.forEach(this::checkLimit);
    if (working.isEmpty()) {
      findings.add(FAIL, "go", "expected a legal move under some kind of limit, and none came");
    } else {
      Limit best = working.keySet().iterator().next();
      if (!best.equals(LIMITS.get(0))) {
        findings.add(
            ADVICE, "go", "it takes no increment, so play " + best.name() + ": " + best.flag());
      }
      checkClockUse();
    }
    return !working.isEmpty();
  }

  /** Returns the limit under which the engine answered soonest. */
  TimeControl quickest() {
    return Collections.min(working.entrySet(), Map.Entry.comparingByValue()).getKey().control();
  }

  Duration quickestTime() {
    return Collections.min(working.values());
  }

  /** Returns the best time control that works, with a margin if the engine needs one. */
  List<String> flags() {
    Map.Entry<Limit, Duration> best = working.entrySet().iterator().next();
    Limit limit = best.getKey();
    long overrun = overrun(limit.control(), best.getValue()).toMillis();
    // One move shows little of how far others overrun, so the margin is several times as large.
    // An engine with byoyomi alone, such as gpsusi, was made for servers that count whole seconds.
    long margin = Math.max(5 * overrun, limit.control() instanceof TimeControl.Byoyomi ? 1500 : 0);
    return margin > limit.control().defaultMargin().toMillis()
        ? List.of(limit.flag(), "timemargin=" + margin)
        : List.of(limit.flag());
  }

  private void checkLimit(Limit limit) {
    String subject = "go, " + limit.name();
    try {
      Reply reply = probe.search(TestPositions.MIDDLE_GAME, limit.control());
      Duration spent = Duration.ofNanos(reply.spentNanos());
      if (findings.addIfFoul(subject, TestPositions.MIDDLE_GAME, reply)) {
        return;
      }
      if (overrun(limit.control(), spent).compareTo(EngineProbe.MARGIN) > 0) {
        findings.add(
            ADVICE,
            subject,
            "expected a move in time, and it came after "
                + spent.toMillis()
                + " ms; do not use "
                + limit.flag());
        return;
      }
      working.put(limit, spent);
      findings.add(
          PASS,
          subject,
          Findings.describe(reply) + " in " + spent.toMillis() + " ms at " + limit.flag());
    } catch (PlayerFault fault) {
      findings.add(
          ADVICE,
          subject,
          "do not use " + limit.flag() + ": expected a move, but it " + fault.summary());
    }
  }

  private void checkClockUse() {
    boolean fine = true;
    for (Map.Entry<Limit, Duration> entry : working.entrySet()) {
      TimeControl control = entry.getKey().control();
      long overrun = overrun(control, entry.getValue()).toMillis();
      long spent = entry.getValue().toMillis();
      String flaw = null;
      if (!control.base().isZero() && spent > control.base().toMillis() / 4) {
        flaw = "spent " + spent + " ms on one move; look for a minimum time among its options";
      } else if (overrun > control.defaultMargin().toMillis()) {
        flaw = "overran by " + overrun + " ms; give it a timemargin= well above that";
      } else if (ClockUse.isHasty(control, entry.getValue())) {
        flaw =
            "used only "
                + spent
                + " ms, a small part of its time; look for a margin among its options";
      }
      if (flaw != null) {
        fine = false;
        findings.add(ADVICE, "clock", "at " + entry.getKey().flag() + " it " + flaw);
      }
    }
    if (working.containsKey(LIMITS.get(0))) {
      fine &= checkLowClock();
    }
    if (fine) {
      findings.add(PASS, "clock", "every move came in time");
    }
  }

  private boolean checkLowClock() {
    try {
      Duration spent =
          Duration.ofNanos(
              probe.search(TestPositions.MIDDLE_GAME, LOW_CLOCK, HIGH_CLOCK).spentNanos());
      if (overrun(LOW_CLOCK, spent).isZero()) {
        return true;
      }
      findings.add(
          ADVICE,
          "clock",
          "with "
              + LOW_CLOCK
              + " left, expected a move in 300 ms, and it came after "
              + spent.toMillis()
              + " ms");
    } catch (PlayerFault fault) {
      findings.add(
          ADVICE,
          "clock",
          "with " + LOW_CLOCK + " left, expected a move, but it " + fault.summary());
    }
    return false;
  }

  private static Duration overrun(TimeControl control, Duration spent) {
    Duration over = spent.minus(control.base()).minus(control.perMove());
    return control.isTimed() && !over.isNegative() ? over : ZERO;
  }
}
