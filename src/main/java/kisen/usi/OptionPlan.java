package kisen.usi;

import java.util.ArrayList;
import java.util.List;
import kisen.shogi.ImpasseRule;
import kisen.text.Printable;
import org.jspecify.annotations.Nullable;

/** The {@code setoption} commands for an engine: kisen's own first, then the user's as typed. */
public final class OptionPlan {
  private static final String IMPASSE_OPTION = "EnteringKingRule";

  /**
   * YaneuraOu's defaults suit play over a network, and spend a fast game's time in a few moves.
   * These suit a local pipe; the 50 ms that stay in reserve cover a busy machine.
   */
  private static final List<Setting> LOCAL_PLAY =
      List.of(
          new Setting("NetworkDelay", "0"),
          new Setting("NetworkDelay2", "50"),
          new Setting("MinimumThinkingTime", "1"),
          new Setting("RoundUpToFullSecond", "false"));

  private final EngineConfig config;
  private final EngineIdentity identity;
  private final List<String> commands = new ArrayList<>();
  private final List<Setting> automatic = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private @Nullable String impasseValue;

  OptionPlan(EngineConfig config, EngineIdentity identity, ImpasseRule impasse) {
    this.config = config;
    this.identity = identity;
    if (config.autoOptions()) {
      setUnlessGiven("USI_Ponder", String.valueOf(config.ponder()));
      if (setUnlessGiven(IMPASSE_OPTION, yaneuraOuName(impasse))) {
        impasseValue = yaneuraOuName(impasse);
      }
      if (config.timeControl().isTimed()) {
        LOCAL_PLAY.forEach(setting -> setUnlessGiven(setting.name(), setting.value()));
      }
    }
    config.options().forEach(this::setAsGiven);
  }

  /** Returns the options that kisen sets by itself. */
  public List<Setting> automatic() {
    return automatic;
  }

  /** Returns the doubts about the user's options. Each completes a sentence about the engine. */
  public List<String> warnings() {
    return warnings;
  }

  /**
   * Tells whether the two clocks must change places in {@code go}. Fairy-Stockfish 11.1, which
   * Debian ships, takes {@code wtime} for sente's as in chess. It would plan by its opponent's
   * clock, and lose most fast games on time.
   */
  public boolean swapsClocks() {
    return config.autoOptions()
        && config.timeControl().isTimed()
        && identity.name().startsWith("Fairy-Stockfish 11.1 ");
  }

  List<String> commands() {
    return commands;
  }

  /**
   * Returns the command that makes the engine credit the giver of odds with the missing pieces, as
   * the referee does, or null if the rule is not kisen's to set or has no such form.
   */
  @Nullable String handicapCommand() {
    UsiOption option = identity.option(IMPASSE_OPTION);
    return option != null && impasseValue != null && option.choices().contains(impasseValue + "H")
        ? command(option.name(), impasseValue + "H")
        : null;
  }

  private static String yaneuraOuName(ImpasseRule impasse) {
    return switch (impasse) {
      case POINTS_27 -> "CSARule27";
      case POINTS_24 -> "CSARule24";
      case TRY -> "TryRule";
      case OFF -> "NoEnteringKing";
    };
  }

  private boolean setUnlessGiven(String name, String wanted) {
    UsiOption option = identity.option(name);
    if (option == null || identity.setByUser(option, config) != null) {
      return false;
    }
    boolean tooLow = UsiOption.number(wanted, Long.MAX_VALUE) < option.min();
    String value = tooLow ? String.valueOf(option.min()) : wanted;
    if (option.objection(value) != null) {
      warnings.add("cannot be set to option." + option.name() + "=" + value + " to suit the match");
      return false;
    }
    automatic.add(new Setting(option.name(), value));
    commands.add(command(option.name(), value));
    return true;
  }

  private void setAsGiven(Setting setting) {
    UsiOption option = identity.option(setting.name());
    if (option == null) {
      // GUIs send these two to every engine, so an engine may use them without declaring them.
      if (!setting.name().equals("USI_Hash") && !setting.name().equals("USI_Ponder")) {
        warnings.add("declares no option \"" + setting.name() + "\"; it is sent all the same");
      }
      commands.add(command(setting.name(), setting.value()));
      return;
    }
    String value = option.spelled(setting.value());
    boolean isButton = option.type().equals("button");
    String objection = isButton && value.isEmpty() ? null : option.objection(value);
    if (objection != null) {
      warnings.add("may ignore " + setting + ", since it takes " + Printable.excerpt(objection));
    }
    if (!isButton) {
      commands.add(command(option.name(), value));
    } else if (!value.equals("false")) {
      commands.add("setoption name " + option.name());
    }
  }

  private static String command(String name, String value) {
    return "setoption name " + name + " value " + (value.isEmpty() ? UsiOption.EMPTY : value);
  }
}
