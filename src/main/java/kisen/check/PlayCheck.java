package kisen.check;

import static kisen.check.Finding.Severity.ADVICE;
import static kisen.check.Finding.Severity.FAIL;
import static kisen.check.Finding.Severity.PASS;

import java.time.Duration;
import kisen.game.PlayerFault;
import kisen.game.Reply;
import kisen.game.TimeControl;
import kisen.shogi.Position;
import kisen.shogi.Sfen;

/** Checks an engine's replies in hard positions, and to stop and ponder. */
final class PlayCheck {
  private final EngineProbe probe;
  private final Findings findings;

  PlayCheck(EngineProbe probe, Findings findings) {
    this.probe = probe;
    this.findings = findings;
  }

  /** Searches under a limit that the engine is known to obey, in about the given time. */
  void run(TimeControl control, Duration searchTime) {
    TestPositions.HARD.forEach(position -> checkReply(position, control));
    checkMated(control);
    checkDeclaration(control);
    checkStop();
    checkPonder(control, searchTime.multipliedBy(2).plusMillis(200));
  }

  private void checkReply(TestPositions.Named position, TimeControl control) {
    try {
      Reply reply = probe.search(position.sfen(), control);
      if (reply.kind() == Reply.Kind.RESIGNATION) {
        findings.add(
            ADVICE,
            position.name(),
            "not tested: expected a legal move in " + position.sfen() + ", and it resigned");
      } else if (!findings.addIfFoul(position.name(), position.sfen(), reply)) {
        findings.add(PASS, position.name(), Findings.describe(reply));
      }
    } catch (PlayerFault fault) {
      findings.add(
          FAIL,
          position.name(),
          "expected a move in " + position.sfen() + ", but it " + fault.summary());
    }
  }

  /** The referee ends a game at mate, so no answer here can cost one. */
  private void checkMated(TimeControl control) {
    expect(
        "mated",
        TestPositions.MATED,
        control,
        Reply.Kind.RESIGNATION,
        "resign",
        "kisen never asks a mated engine");
  }

  private void checkDeclaration(TimeControl control) {
    expect(
        "declaration",
        TestPositions.DECLARATION,
        control,
        Reply.Kind.DECLARATION,
        "win",
        "its entering-king wins will run on, often to -maxmoves");
  }

  private void expect(
      String subject,
      String sfen,
      TimeControl control,
      Reply.Kind kind,
      String word,
      String otherwise) {
    String expected = "expected bestmove " + word + " (else " + otherwise + "), ";
    try {
      Reply reply = probe.search(sfen, control);
      boolean right = reply.kind() == kind;
      findings.add(
          right ? PASS : ADVICE,
          subject,
          right
              ? Findings.describe(reply)
              : expected + "and " + Findings.describe(reply) + " came");
    } catch (PlayerFault fault) {
      findings.add(ADVICE, subject, expected + "but it " + fault.summary());
    }
  }

  private void checkStop() {
    try {
      findings.add(
          PASS, "stop", "a move " + probe.stop(TestPositions.MIDDLE_GAME).toMillis() + " ms later");
    } catch (PlayerFault fault) {
      findings.add(
          ADVICE,
          "stop",
          "it will be restarted after a flag fall: expected a move, but it " + fault.summary());
    }
  }

  private void checkPonder(TimeControl control, Duration longerThanASearch) {
    int[] moves = Sfen.parse(TestPositions.MIDDLE_GAME).legalMoves();
    for (int played = 0; played < 2; played++) {
      String subject = played == 0 ? "ponder, hit" : "ponder, miss";
      Position after = Sfen.parse(TestPositions.MIDDLE_GAME);
      after.make(moves[played]);
      try {
        probe.takeSlips();
        Reply reply =
            probe.ponder(
                TestPositions.MIDDLE_GAME, control, moves[0], moves[played], longerThanASearch);
        if (probe.takeSlips().isEmpty() && !Findings.isFoul(after, reply)) {
          findings.add(PASS, subject, Findings.describe(reply));
          continue;
        }
        findings.add(
            ADVICE,
            subject,
            "do not use ponder=on: expected a legal move after the ponder and none during it");
      } catch (PlayerFault fault) {
        findings.add(
            ADVICE, subject, "do not use ponder=on: expected a move, but it " + fault.summary());
      }
      return;
    }
  }
}
