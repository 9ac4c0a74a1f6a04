package kisen.datagen;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kisen.book.Opening;
import kisen.game.Clocks;
import kisen.game.PlayerFault;
import kisen.game.SearchInfo;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import kisen.usi.EngineConfig;
import kisen.usi.EngineHost;
import kisen.usi.KnownOptions;
import kisen.usi.UsiEngine;
import kisen.usi.UsiPlayer;

/** One copy of an engine that searches positions. It belongs to one thread at a time. */
final class Judge {
  private final UsiPlayer player;

  Judge(EngineConfig typed, EngineHost host) throws PlayerFault {
    EngineConfig config = KnownOptions.forJudging(typed);
    UsiEngine engine = UsiEngine.start(config, host);
    for (String doubt : engine.options().warnings()) {
      host.warn().accept("Engine \"" + config.label() + "\" " + doubt);
    }
    player = new UsiPlayer(config, host);
    player.adopt(engine);
  }

  /**
   * Searches each position. They count as one game, because a new one takes some engines a tenth of
   * a second, and it clears the engine's memory, so that the results depend on this list alone.
   */
  List<SearchInfo> search(List<Position> positions) throws PlayerFault {
    var searches = new ArrayList<SearchInfo>();
    for (Position position : positions) {
      var opening = new Opening(Sfen.format(position), List.of());
      if (searches.isEmpty()) {
        player.prepare(position.sideToMove(), opening, Map.of());
        player.awaitReady();
      }
      player.setUp(position.sideToMove(), opening);
      searches.add(player.think(Clocks.of(player, player)).info());
    }
    return searches;
  }
}
