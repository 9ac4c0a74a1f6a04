package kisen.usi;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kisen.book.Opening;
import kisen.shogi.ImpasseRule;
import kisen.shogi.Position;
import kisen.text.Printable;

/** The {@code setoption} commands for an engine: kisen's own first, then the user's as typed. */
public final class OptionPlan {
  private static final String HANDICAP_FORM = "H";

  private final EngineConfig config;
  private final EngineIdentity identity;
  private final List<String> commands = new ArrayList<>();
  private final List<Setting> automatic = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  /** The options whose values kisen fits to each opening, as they are for the even start. */
  private final List<Setting> fitted = new ArrayList<>();

  OptionPlan(EngineConfig config, EngineIdentity identity) {
    this.config = config;
    this.identity = identity;
    config.defaults().forEach(this::setUnlessGiven);
    config.options().forEach(this::setAsGiven);
  }

  /** Returns one of the {@link #automatic} options in words, with any other form that it takes. */
  public String describe(Setting setting) {
    return setting.name().equals(KnownOptions.IMPASSE) && fitted.contains(setting)
        ? setting + " (" + setting.value() + HANDICAP_FORM + " in handicap games)"
        : setting.toString();
  }

  /** Returns the options that kisen sets by itself. */
  public List<Setting> automatic() {
    return automatic;
  }

  /** Returns the doubts about the user's options. Each completes a sentence about the engine. */
  public List<String> warnings() {
    return warnings;
  }

  /** Tells whether the two clocks must change places in {@code go}. */
  public boolean swapsClocks() {
    return config.autoOptions()
        && config.timeControl().isTimed()
        && KnownOptions.readsClocksSwapped(identity);
  }

  List<String> commands() {
    return commands;
  }

  /** Returns the options whose values depend on the opening, as the handshake sets them. */
  public List<Setting> fitted() {
    return fitted;
  }

  /**
   * Returns the {@link #fitted} options for a game. The referee counts plies from the opening's
   * end, and credits the giver of odds with the missing pieces, so the engine has to as well.
   */
  List<Setting> forOpening(Opening opening) {
    var settings = new ArrayList<Setting>();
    for (Setting even : fitted) {
      UsiOption option = Objects.requireNonNull(identity.option(even.name()));
      Position position = opening.position();
      String value = even.value();
      if (option.type().equals("spin")) {
        long lastPly = Long.parseLong(value) + position.moveNumber() - 1;
        value = Long.toString(Math.min(lastPly, option.max()));
      } else if (ImpasseRule.pointsOutOfPlay(position) > 0) {
        value += HANDICAP_FORM;
      }
      settings.add(new Setting(even.name(), value));
    }
    return settings;
  }

  /** Returns those options, and then the ones that were chosen for the game. */
  List<Setting> forGame(Opening opening, Map<String, String> chosen) {
    var settings = new ArrayList<>(forOpening(opening));
    chosen.forEach((name, value) -> settings.add(new Setting(name, value)));
    return settings;
  }

  private void setUnlessGiven(Setting wanted) {
    UsiOption option = identity.option(wanted.name());
    if (option == null) {
      // An engine may wait for USI_Ponder without declaring it, since GUIs always send it.
      if (wanted.name().equals(KnownOptions.PONDER)
          && config.ponderMode() != null
          && config.option(KnownOptions.PONDER) == null) {
        setAutomatically(wanted);
      }
      return;
    }
    var setting = new Setting(option.name(), option.nearestAllowed(wanted.value()));
    String given = identity.setByUser(option, config);
    if (given == null && option.objection(setting.value()) != null) {
      warnings.add("cannot be set to " + setting + " to suit the match.");
      return;
    }
    if (given == null) {
      setAutomatically(setting);
    }
    // Whoever gives the draw ply the value of -maxmoves means the two to agree.
    boolean isDrawPly =
        KnownOptions.DRAW_PLY.contains(wanted.name())
            && option.type().equals("spin")
            && (given == null || given.equals(setting.value()));
    boolean hasHandicapForm =
        wanted.name().equals(KnownOptions.IMPASSE)
            && given == null
            && option.choices().contains(setting.value() + HANDICAP_FORM);
    if (isDrawPly || hasHandicapForm) {
      fitted.add(setting);
    }
  }

  private void setAutomatically(Setting setting) {
    automatic.add(setting);
    commands.add(setting.command());
  }

  private void setAsGiven(Setting setting) {
    UsiOption option = identity.option(setting.name());
    if (option == null) {
      // GUIs send these two to every engine, so an engine may use them without declaring them.
      if (!setting.name().equals("USI_Hash") && !setting.name().equals(KnownOptions.PONDER)) {
        warnings.add("declares no option \"" + setting.name() + "\"; it is sent all the same.");
      }
      commands.add(setting.command());
      return;
    }
    String value = option.spelled(setting.value());
    boolean isButton = option.type().equals("button");
    String objection = isButton && value.isEmpty() ? null : option.objection(value);
    if (objection != null) {
      warnings.add(
          "may ignore " + setting + ", since it takes " + Printable.excerpt(objection) + ".");
    }
    if (!isButton) {
      commands.add(new Setting(option.name(), value).command());
    } else if (!value.equals("false")) {
      commands.add("setoption name " + option.name());
    }
  }
}
