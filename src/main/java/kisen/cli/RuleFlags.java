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
      parameterConsumer = Value.Reader.class,
      description = "Draw after N plies from the opening (default 512).")
  private @Nullable Value maxMoves;

  @Option(
      names = "-draw",
      paramLabel = "KEY=VALUE...",
      parameterConsumer = Settings.Reader.class,
      description = "Draw from ply movenumber= after movecount= plies within score=.")
  private @Nullable Settings draw;

  @Option(
      names = "-resign",
      paramLabel = "KEY=VALUE...",
      parameterConsumer = Settings.Reader.class,
      description = "Lose after movecount= moves at minus score=; twosided=true.")
  private @Nullable Settings resign;

  @Option(
      names = "-impasse",
      paramLabel = "RULE",
      parameterConsumer = Value.Reader.class,
      description = "The entering-king rule: 27 (default), 24, try or off.")
  private @Nullable Value impasse;

  @Option(
      names = "-variant",
      paramLabel = "standard",
      hidden = true,
      parameterConsumer = Value.Reader.class,
      description = "The only variant.")
  private @Nullable Value variant;

  GameRules rules() {
    if (variant != null && variant.text().equals("fischerandom")) {
      throw variant.refused("that variant is for chess only. For handicap games, use a book.");
    }
    Value.or(variant, "standard").oneOf("standard");
    return new GameRules(
        impasse == null ? GameRules.DEFAULT.impasse() : impasse(impasse),
        maxMoves == null ? GameRules.DEFAULT.maxPlies() : maxPlies(maxMoves),
        draw == null ? null : draw(draw),
        resign == null ? null : resign(resign));
  }

  private static ImpasseRule impasse(Value rule) {
    return switch (rule.oneOf("27", "24", "try", "off")) {
      case "27" -> ImpasseRule.POINTS_27;
      case "24" -> ImpasseRule.POINTS_24;
      case "try" -> ImpasseRule.TRY;
      default -> ImpasseRule.OFF;
    };
  }

  private static int maxPlies(Value limit) {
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
            settings.get("score", "0").integer(0, MAX));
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
