package kisen.check;

import java.util.ArrayList;
import java.util.List;
import kisen.text.ShellWords;
import kisen.tournament.Lineup;
import kisen.tournament.Run;
import kisen.usi.EngineConfig;
import kisen.usi.EngineIdentity;
import kisen.usi.Setting;
import kisen.usi.UsiOption;
import org.jspecify.annotations.Nullable;

/** Finds the defaults of an engine that spoil most tests, but that only the user can judge. */
public final class Traps {
  private static final int LARGE_HASH_MB = 256;
  private static final int SLOW_MINIMUM_MILLIS = 1000;

  /** What an engine does by default, and the setting that stops it. */
  record Trap(String habit, Setting remedy) {}

  private Traps() {}

  /**
   * Returns the warnings that are due before a run's first game.
   *
   * @param cores how many the machine has, or null if the user has said not to mind
   */
  public static List<String> warnings(Run run, Lineup lineup, @Nullable Integer cores) {
    var warnings = new ArrayList<String>();
    for (int i = 0; i < run.names().size(); i++) {
      EngineConfig config = run.config().engines().get(i);
      EngineIdentity identity = lineup.identities().get(i);
      String engine = "Engine \"" + run.names().get(i) + "\"";
      List<Trap> traps = find(identity, config);
      if (!traps.isEmpty()) {
        warnings.add(
            engine
                + " by default "
                + String.join(", ", traps.stream().map(Trap::habit).toList())
                + ". Unless you want that, add: "
                + ShellWords.join(traps.stream().map(trap -> trap.remedy().toString()).toList()));
      }
      if (cannotPlayFast(identity, config)) {
        warnings.add(
            engine
                + " thinks for a second or more on every move, whatever its clock says."
                + " Use nodes= or st= in place of this time control.");
      }
    }
    int needed = run.config().concurrency() * lineup.coresPerGame();
    if (cores != null && run.config().isTimed() && needed > cores) {
      warnings.add(
          "These timed games need %s cores, and there are %s, so engines will get less time than their clocks show. Use %s, or -force-concurrency."
              .formatted(
                  needed,
                  cores,
                  cores < lineup.coresPerGame()
                      ? "fewer threads"
                      : "-concurrency " + cores / lineup.coresPerGame()));
    }
    return warnings;
  }

  static List<Trap> find(EngineIdentity identity, EngineConfig config) {
    var traps = new ArrayList<Trap>();
    boolean hasNoBook = "no_book".equals(identity.valueInPlay("BookFile", config));
    for (UsiOption option : identity.options()) {
      Trap trap = identity.setByUser(option, config) == null ? trapIn(option, hasNoBook) : null;
      if (trap != null) {
        traps.add(trap);
      }
    }
    return traps;
  }

  private static @Nullable Trap trapIn(UsiOption option, boolean hasNoBook) {
    String value = option.defaultValue();
    long number = UsiOption.number(value, 0);
    return switch (option.name()) {
      case "Threads", "Thread" ->
          trapIf(number > 1, "searches with " + value + " threads", option, "1");
      case "USI_Hash", "Hash" ->
          trapIf(number > LARGE_HASH_MB, "takes " + value + " MB of hash", option, "64");
      case "USI_OwnBook", "OwnBook" ->
          trapIf(value.equals("true") && !hasNoBook, "plays from its own book", option, "false");
      // gpsusi has no switch for its book.
      case "BookDepth" -> trapIf(number > 0, "plays from its own book", option, "0");
      // Fairy-Stockfish plays minishogi unless it was built for large boards.
      case "USI_Variant", "UCI_Variant" ->
          trapIf(!value.equals("shogi"), "plays " + value, option, "shogi");
      default -> null;
    };
  }

  private static @Nullable Trap trapIf(
      boolean applies, String habit, UsiOption option, String fix) {
    return applies ? new Trap(habit, new Setting(option.name(), fix)) : null;
  }

  /** YaneuraOu up to version 9.01 cannot be set to think for less than a second. */
  private static boolean cannotPlayFast(EngineIdentity identity, EngineConfig config) {
    UsiOption minimum = identity.option("MinimumThinkingTime");
    return minimum != null
        && minimum.min() >= SLOW_MINIMUM_MILLIS
        && !config.timeControl().base().isZero()
        && config.timeControl().perMove().toMillis() < SLOW_MINIMUM_MILLIS
        && config.timeControl().base().toMinutes() < 2;
  }
}
