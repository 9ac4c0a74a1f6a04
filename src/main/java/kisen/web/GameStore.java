package kisen.web;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import kisen.shogi.Ending;

/**
 * The games that are worth replaying, in bounded memory: faults, the other games of their pairs,
 * the greatest swings and the latest games. Each kind of fault has its own room, so that a flood of
 * flag falls cannot crowd out the one crash.
 */
final class GameStore {
  private static final int SWINGS = 200;
  private static final Comparator<KeptGame> BY_FALL = Comparator.comparingInt(KeptGame::fall);

  private final int room;
  private final boolean playsPairs;
  private final Map<Ending, List<KeptGame>> faults = new EnumMap<>(Ending.class);

  /** The kept faults and their partners. */
  private final Map<GameId, KeptGame> pinned = new HashMap<>();

  private final Queue<KeptGame> swings = new PriorityQueue<>(BY_FALL);
  private final Map<GameId, KeptGame> latest = new LinkedHashMap<>();

  /** Makes a store with room for so many of the latest games, and of each kind of fault. */
  GameStore(int room, boolean playsPairs) {
    this.room = room;
    this.playsPairs = playsPairs;
  }

  void add(KeptGame game) {
    if (game.ending().isFault() && keepFault(game)) {
      pinned.put(game.id, game);
      KeptGame partner = latest.get(game.id.partner());
      if (playsPairs && partner != null) {
        pinned.put(partner.id, partner);
      }
    } else if (playsPairs && pinned.containsKey(game.id.partner())) {
      pinned.put(game.id, game);
    }
    if (game.swing != null && swings.add(game) && swings.size() > SWINGS) {
      swings.remove();
    }
    latest.put(game.id, game);
    if (latest.size() > room) {
      latest.remove(latest.keySet().iterator().next());
    }
  }

  private boolean keepFault(KeptGame game) {
    List<KeptGame> kind = faults.computeIfAbsent(game.ending(), ending -> new ArrayList<>());
    return kind.size() < room && kind.add(game);
  }

  /** Returns the faults, rarest kind first, their partners, the swings, and then the latest. */
  List<KeptGame> byInterest() {
    var games = new LinkedHashSet<KeptGame>();
    faults.values().stream().sorted(Comparator.comparingInt(List::size)).forEach(games::addAll);
    for (KeptGame fault : List.copyOf(games)) {
      if (playsPairs) {
        games.add(pinned.getOrDefault(fault.id.partner(), fault));
      }
    }
    swings.stream().sorted(BY_FALL.reversed()).forEach(games::add);
    var newestFirst = new ArrayList<>(latest.values());
    Collections.reverse(newestFirst);
    games.addAll(newestFirst);
    return List.copyOf(games);
  }
}
