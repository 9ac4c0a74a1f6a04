package kisen.usi;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kisen.game.FaultEvidence;
import kisen.game.GameRecord;
import kisen.shogi.Side;
import org.jspecify.annotations.Nullable;

/**
 * Works out from their records what one process of an engine is sent in game after game, as {@link
 * UsiEngine} and {@link UsiPlayer} send it. It belongs to one thread.
 */
public final class Dialogue {
  private final List<EngineConfig> engines;
  private final int engine;
  private final OptionPlan options;
  private final Map<String, String> values = new HashMap<>();
  private boolean hasBegun;
  private boolean hasFailed;

  /** {@code handshake} is what {@link EngineIdentity#linesUsedBy} gave for that engine. */
  public Dialogue(List<EngineConfig> engines, int engine, List<String> handshake) {
    this.engines = engines;
    this.engine = engine;
    options = new OptionPlan(engines.get(engine), EngineIdentity.of(handshake));
    options.fitted().forEach(setting -> values.put(setting.name(), setting.value()));
  }

  /** Returns the commands of a game that the engine played. The first game's begin with usi. */
  public List<Prompt> of(GameRecord game) {
    Side side = game.pairing().sente() == engine ? Side.SENTE : Side.GOTE;
    var prompts = new ArrayList<Prompt>();
    if (!hasBegun) {
      hasBegun = true;
      prompts.add(new Prompt("usi", "usiok"));
      options.commands().forEach(command -> prompts.add(new Prompt(command)));
    }
    for (Setting setting : options.forGame(game.opening(), game.pairing().options(side))) {
      if (!setting.value().equals(values.put(setting.name(), setting.value()))) {
        prompts.add(new Prompt(setting.command()));
      }
    }
    prompts.add(new Prompt("isready", "readyok"));
    FaultEvidence evidence = game.culprit() == side ? game.evidence() : null;
    var searches = new SearchPrompts(game, side, engines, options.swapsClocks(), evidence);
    hasFailed = searches.endInFailure();
    if (!hasFailed || hasStarted(game, evidence)) {
      prompts.add(new Prompt("usinewgame"));
      prompts.addAll(searches.all());
    }
    if (!hasFailed) {
      prompts.add(new Prompt(UsiPlayer.gameOverCommand(game.outcome(), side)));
    }
    return prompts;
  }

  /** Returns what follows the last game. An engine that failed in it was sent no more. */
  public List<Prompt> end() {
    return hasFailed ? List.of() : List.of(new Prompt("quit"));
  }

  /** Tells whether an engine that failed had got past {@code isready}, as far as is known. */
  private static boolean hasStarted(GameRecord game, @Nullable FaultEvidence evidence) {
    if (evidence == null || evidence.commands().isEmpty() || !game.plies().isEmpty()) {
      return true;
    }
    String last = evidence.commands().get(evidence.commands().size() - 1);
    return last.equals("usinewgame") || last.startsWith("go") || last.equals("stop");
  }
}
