package kisen.usi;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import kisen.game.GameRules;
import kisen.shogi.ImpasseRule;
import org.jspecify.annotations.Nullable;

/**
 * All that kisen knows of engines' options: which ones it sets, and which defaults spoil a test.
 */
public final class KnownOptions {
  static final String IMPASSE = "EnteringKingRule";
  static final String PONDER = "USI_Ponder";

  /** These name the ply at which the game is drawn, counted from the start of the game. */
  public static final List<String> DRAW_PLY = List.of("MaxMovesToDraw", "Draw_Ply");

  /** When kisen sets an option, if the engine declares it and the user has not set it. */
  private enum When {
    /** The defaults suit play over a network, and waste a fast game's time or spend it at once. */
    CLOCK_RUNS,
    /** An engine that reports seldom often ends on a bound, or on the score of a lesser depth. */
    SCORES_ARE_USED,
    /** There is a game to each core. */
    TESTING,
    /** A move from the engine's own book has no real score, and a warning would reach nobody. */
    UNATTENDED,
    /** Searches are short, and there are engines for each core. */
    JUDGING
  }

  private record Default(When when, String name, String value) {}

  private static final List<Default> DEFAULTS =
      List.of(
          // YaneuraOu. The 50 ms that stay in reserve cover a busy machine.
          new Default(When.CLOCK_RUNS, "NetworkDelay", "0"),
          new Default(When.CLOCK_RUNS, "NetworkDelay2", "50"),
          new Default(When.CLOCK_RUNS, "MinimumThinkingTime", "1"),
          new Default(When.CLOCK_RUNS, "RoundUpToFullSecond", "false"),
          new Default(When.SCORES_ARE_USED, "PvInterval", "0"),
          // Apery and dlshogi.
          new Default(When.CLOCK_RUNS, "Time_Margin", "50"),
          new Default(When.CLOCK_RUNS, "Byoyomi_Margin", "10"),
          new Default(When.TESTING, "Threads", "1"),
          new Default(When.TESTING, "USI_Hash", "64"),
          new Default(When.JUDGING, "Threads", "1"),
          new Default(When.JUDGING, "USI_Hash", "16"),
          new Default(When.UNATTENDED, "USI_OwnBook", "false"),
          new Default(When.UNATTENDED, "OwnBook", "false"));

  /** A default that spoils most tests, but that only the user can judge. */
  public record Pitfall(String habit, Setting remedy) {}

  private static final int LARGE_HASH_MB = 256;

  private KnownOptions() {}

  /** Returns the engine with the defaults that suit a game by these rules. */
  public static EngineConfig forGames(EngineConfig engine, GameRules rules, boolean keepsScores) {
    boolean usesScores = keepsScores || rules.adjudicatesByScore();
    return withDefaults(engine, rules, usesScores ? Set.of(When.SCORES_ARE_USED) : Set.of());
  }

  /**
   * Returns the engine with the defaults that suit a worker. Nobody reads its warnings, and its
   * server may make training data of any game.
   */
  public static EngineConfig forWorker(EngineConfig engine, GameRules rules) {
    return withDefaults(engine, rules, Set.of(When.SCORES_ARE_USED, When.UNATTENDED));
  }

  /** Returns the engine with the defaults that suit a test that runs overnight on every core. */
  public static EngineConfig forTests(EngineConfig engine, GameRules rules) {
    return withDefaults(engine, rules, Set.of(When.SCORES_ARE_USED, When.UNATTENDED, When.TESTING));
  }

  /** Returns the engine with the defaults that suit making training data on every core. */
  public static EngineConfig forData(EngineConfig engine, GameRules rules) {
    return withDefaults(engine, rules, Set.of(When.SCORES_ARE_USED, When.UNATTENDED, When.JUDGING));
  }

  /** Returns the engine with the defaults that suit scoring positions. */
  public static EngineConfig forJudging(EngineConfig engine) {
    var rules = new GameRules(ImpasseRule.POINTS_27, GameRules.NO_MOVE_LIMIT, null, null);
    return forData(engine, rules);
  }

  private static EngineConfig withDefaults(EngineConfig engine, GameRules rules, Set<When> uses) {
    var settings = new ArrayList<Setting>();
    settings.add(new Setting(PONDER, String.valueOf(engine.ponder())));
    settings.add(new Setting(IMPASSE, yaneuraOuName(rules.impasse())));
    for (Default row : DEFAULTS) {
      if (row.when == When.CLOCK_RUNS ? engine.timeControl().isTimed() : uses.contains(row.when)) {
        settings.add(new Setting(row.name, row.value));
      }
    }
    DRAW_PLY.forEach(name -> settings.add(new Setting(name, String.valueOf(rules.maxPlies()))));
    return engine.withDefaults(engine.autoOptions() ? settings : List.of());
  }

  private static String yaneuraOuName(ImpasseRule impasse) {
    return switch (impasse) {
      case POINTS_27 -> "CSARule27";
      case POINTS_24 -> "CSARule24";
      case TRY -> "TryRule";
      case OFF -> "NoEnteringKing";
    };
  }

  /** Returns the pitfalls among the options that the user and kisen have left alone. */
  public static List<Pitfall> pitfalls(EngineIdentity identity, EngineConfig config) {
    var pitfalls = new ArrayList<Pitfall>();
    boolean hasBook = !"no_book".equals(identity.valueInPlay("BookFile", config));
    for (UsiOption option : identity.options()) {
      Pitfall pitfall = identity.setTo(option, config) == null ? pitfall(option, hasBook) : null;
      if (pitfall != null) {
        pitfalls.add(pitfall);
      }
    }
    return pitfalls;
  }

  private static @Nullable Pitfall pitfall(UsiOption option, boolean hasBook) {
    String value = option.defaultValue();
    long number = UsiOption.number(value, 0);
    return switch (option.name()) {
      case "Threads", "Thread" ->
          pitfallIf(number > 1, "searches with " + value + " threads", option, "1");
      case "USI_Hash", "Hash" ->
          pitfallIf(number > LARGE_HASH_MB, "takes " + value + " MB of hash", option, "64");
      case "USI_OwnBook", "OwnBook" ->
          pitfallIf(value.equals("true") && hasBook, "plays from its own book", option, "false");
      // gpsusi has no switch for its book.
      case "BookDepth" -> pitfallIf(number > 0, "plays from its own book", option, "0");
      // Fairy-Stockfish plays minishogi unless it was built for large boards.
      case "USI_Variant", "UCI_Variant" ->
          pitfallIf(!value.equals("shogi"), "plays " + value, option, "shogi");
      default -> null;
    };
  }

  private static @Nullable Pitfall pitfallIf(
      boolean applies, String habit, UsiOption option, String remedy) {
    return applies ? new Pitfall(habit, new Setting(option.name(), remedy)) : null;
  }

  /** Tells whether the engine is YaneuraOu up to 9.01, which thinks for a second at least. */
  public static boolean needsASecondAMove(EngineIdentity identity) {
    UsiOption minimum = identity.option("MinimumThinkingTime");
    return minimum != null && minimum.min() >= 1000;
  }

  /**
   * Tells whether the engine is Fairy-Stockfish 11.1, which Debian ships. It takes {@code wtime}
   * for sente's clock as in chess, so it would lose most fast games on time.
   */
  static boolean readsClocksSwapped(EngineIdentity identity) {
    return identity.name().startsWith("Fairy-Stockfish 11.1 ");
  }
}
