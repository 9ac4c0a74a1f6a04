package kisen.datagen;

import java.util.ArrayList;
import java.util.List;
import kisen.book.Opening;
import kisen.game.Clocks;
import kisen.game.PlayerFault;
import kisen.game.SearchInfo;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import kisen.usi.EngineConfig;
import kisen.usi.EngineHost;
import kisen.usi.Setting;
import kisen.usi.UsiEngine;
import kisen.usi.UsiOption;
import kisen.usi.UsiPlayer;

/** One copy of an engine that searches positions. It belongs to one thread at a time. */
final class Judge {
  /** There is a judge to each core, and a move from its own book would come with no real score. */
  private static final List<Setting> DEFAULTS =
      List.of(
          new Setting("Threads", "1"),
          new Setting("USI_Hash", "16"),
          new Setting("USI_OwnBook", "false"),
          new Setting("OwnBook", "false"));

  private final UsiPlayer player;

  Judge(EngineConfig config, EngineHost host) throws PlayerFault {
    UsiEngine engine = UsiEngine.start(config, host);
    for (String doubt : engine.options().warnings()) {
      host.warn().accept("Engine \"" + config.label() + "\" " + doubt + ".");
    }
    for (Setting setting : DEFAULTS) {
      UsiOption option = engine.identity().option(setting.name());
      if (config.autoOptions()
          && option != null
          && engine.identity().setByUser(option, config) == null) {
        engine.send("setoption name " + option.name() + " value " + setting.value());
      }
    }
    player = new UsiPlayer(config, config.label(), host, () -> {});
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
        player.prepare(position.sideToMove(), opening);
        player.awaitReady();
      }
      player.setUp(position.sideToMove(), opening);
      searches.add(player.think(Clocks.of(player, player)).info());
    }
    return searches;
  }
}
