package kisen.game;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;
import kisen.book.Opening;
import kisen.shogi.Ending;
import kisen.shogi.Move;
import kisen.shogi.Side;

/**
 * Plays both sides of a game from a script, in no real time. Each turn is a move, {@code resign},
 * {@code win} or {@code crash}, then perhaps {@code @MILLIS} and {@code =SCORE}.
 */
public final class FakePlayer implements Player {
  private final TimeControl control;
  private final Duration margin;
  private final Queue<String> turns;

  /** Sente's main time as it stood at each turn. */
  final List<Long> senteMillis = new ArrayList<>();

  private Function<Opening, String> scripts;

  /** Returns a player that gets its script at the start of each game. */
  public FakePlayer(TimeControl control, Function<Opening, String> scripts) {
    this(control, Duration.ZERO, "resign");
    this.scripts = scripts;
  }

  FakePlayer(TimeControl control, Duration margin, String script) {
    this.control = control;
    this.margin = margin;
    turns = new ArrayDeque<>(List.of(script.split(" ")));
  }

  @Override
  public TimeControl timeControl() {
    return control;
  }

  @Override
  public Duration margin() {
    return margin;
  }

  @Override
  public void prepare(Side side, Opening opening, Map<String, String> options) {
    if (scripts != null) {
      turns.clear();
      turns.addAll(List.of(scripts.apply(opening).split(" ")));
    }
  }

  @Override
  public void awaitReady() {}

  @Override
  public Reply think(Clocks clocks) throws PlayerFault {
    senteMillis.add(clocks.sente().leftMillis());
    String[] scored = (turns.isEmpty() ? "resign" : turns.remove()).split("=");
    String[] timed = scored[0].split("@");
    Reply.Kind kind =
        switch (timed[0]) {
          case "crash" -> throw new PlayerFault(Ending.DISCONNECT, "crashed", List.of());
          case "resign" -> Reply.Kind.RESIGNATION;
          case "win" -> Reply.Kind.DECLARATION;
          default -> Reply.Kind.MOVE;
        };
    long nanos = timed.length > 1 ? Long.parseLong(timed[1]) * 1_000_000 : 0;
    SearchInfo info =
        scored.length > 1
            ? new SearchInfo(score(scored[1]), 1, 1, 1, 1, 1, 1, "", List.of())
            : SearchInfo.NONE;
    return new Reply(kind, Move.parse(timed[0]), timed[0], Move.NONE, nanos, info);
  }

  private static Score score(String text) {
    return switch (text) {
      case "M" -> Score.mating(5);
      case "-M" -> Score.mated(4);
      default -> Score.centipawns(Integer.parseInt(text));
    };
  }

  @Override
  public void moved(int move) {}

  @Override
  public void ponder(int expected, Clocks clocks) {}
}
