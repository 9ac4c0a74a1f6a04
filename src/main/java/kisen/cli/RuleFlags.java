package kisen.cli;

import kisen.game.GameRules;
import kisen.game.GameRules.DrawRule;
import kisen.game.GameRules.ResignRule;
import kisen.shogi.ImpasseRule;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say when a game is over. */
final class RuleFlags {
  private static final int MAX = 1_000_000_000;

  @Option(
      names = "-maxmoves",
      paramLabel = "N|inf",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Draw after N plies from the opening (default 512).")
  private @Nullable FlagValue maxMoves;

  @Option(
      names = "-draw",
      paramLabel = "KEY=VALUE...",
      parameterConsumer = Settings.SettingsConsumer.class,
      description =
          "Draw from ply movenumber= after movecount= plies within score=; from=start counts the opening too.")
  private @Nullable Settings draw;

  @Option(
      names = "-resign",
      paramLabel = "KEY=VALUE...",
      parameterConsumer = Settings.SettingsConsumer.class,
      description = "Lose after movecount= moves at minus score=; twosided=true.")
  private @Nullable Settings resign;

  @Option(
      names = "-impasse",
      paramLabel = "RULE",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "The entering-king rule: 27 (default), 24, try or off.")
  private @Nullable FlagValue impasse;

  @Option(
      names = "-variant",
      paramLabel = "standard",
      hidden = true,
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "The only variant.")
  private @Nullable FlagValue variant;

  GameRules rules() {
    if (variant != null && variant.text().equals("fischerandom")) {
      throw variant.refused("that variant is for chess only. For handicap games, use -handicap.");
    }
    FlagValue.or(variant, "standard").oneOf("standard");
    return new GameRules(
        impasse == null ? GameRules.DEFAULT.impasse() : impasse(impasse),
        maxMoves == null ? GameRules.DEFAULT.maxPlies() : maxPlies(maxMoves),
        draw == null ? null : draw(draw),
        resign == null ? null : resign(resign));
  }

  private static ImpasseRule impasse(FlagValue rule) {
    return switch (rule.oneOf("27", "24", "try", "off")) {
      case "27" -> ImpasseRule.POINTS_27;
      case "24" -> ImpasseRule.POINTS_24;
      case "try" -> ImpasseRule.TRY;
      default -> ImpasseRule.OFF;
    };
  }

  private static int maxPlies(FlagValue limit) {
    if (limit.text().equals("inf")) {
      return GameRules.NO_MOVE_LIMIT;
    }
    if (!limit.text().matches("0*[1-9]\\d{0,8}")) {
      throw limit.expected("a whole number from 1 up, or inf");
    }
    return Integer.parseInt(limit.text());
  }

  private static DrawRule draw(Settings settings) {
    var rule =
        new DrawRule(
            settings.get("movenumber", "0").integer(0, MAX),
            settings.get("movecount", "1").integer(1, MAX),
            settings.get("score", "0").integer(0, MAX),
            settings.get("from", "opening").oneOf("opening", "start").equals("start")
                ? true
                : null);
    settings.refuseOthers();
    return rule;
  }

  /** Unlike Fastchess this has no default score: at 0, any game would be lost on its first move. */
  private static ResignRule resign(Settings settings) {
    int count = settings.get("movecount", "1").integer(1, MAX);
    boolean twoSided = settings.get("twosided", "false").isOn();
    settings.refuseOthers("score");
    return new ResignRule(count, settings.require("score").integer(0, MAX), twoSided);
  }
}
