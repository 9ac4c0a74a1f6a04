package kisen.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import kisen.game.TimeControl;
import kisen.text.ShellWords;
import kisen.tournament.Notices;
import kisen.tournament.Preflight;
import kisen.tournament.TournamentConfig;
import kisen.usi.EngineConfig;
import kisen.usi.EngineIdentity;
import kisen.usi.KnownOptions;
import kisen.usi.OptionPlan;
import kisen.usi.Setting;
import kisen.usi.UsiOption;
import org.jspecify.annotations.Nullable;

/** Says, before a run's first game, what kisen has set and what could spoil the test. */
public final class SetupWarnings {
  private SetupWarnings() {}

  /**
   * Goes through the engines and the machine.
   *
   * @param cores how many the machine has, or null if the user has said not to mind
   */
  public static void tell(
      TournamentConfig match, Preflight preflight, @Nullable Integer cores, Notices notices) {
    var alike = new LinkedHashMap<Object, List<Integer>>();
    var doubtsOf = new ArrayList<List<String>>();
    for (int i = 0; i < match.engines().size(); i++) {
      EngineConfig config = match.engines().get(i);
      EngineIdentity identity = preflight.identities().get(i);
      OptionPlan options = preflight.options().get(i);
      var doubts = new ArrayList<>(options.warnings());
      if (identity.isGarbled()) {
        doubts.add(
            "does not write " + config.encoding() + ". For Shift_JIS, add encoding=windows-31j.");
      }
      addPitfalls(identity, config, doubts);
      addEarlyDraw(identity, config, options, match.rules().maxPlies(), doubts);
      doubtsOf.add(doubts);
      // In a field, what goes for many engines is said once.
      Object key =
          match.engines().size() > 2 ? List.of(doubts, whatIsSet("", options)) : Integer.valueOf(i);
      alike.computeIfAbsent(key, same -> new ArrayList<>()).add(i);
    }
    for (List<Integer> engines : alike.values()) {
      List<String> names = engines.stream().map(match.names()::get).toList();
      List<String> notes = whatIsSet(names.get(0), preflight.options().get(engines.get(0)));
      List<String> doubts = doubtsOf.get(engines.get(0));
      notes.forEach(notices::note);
      doubts.forEach(doubt -> notices.warn("Engine \"" + names.get(0) + "\" " + doubt));
      if (names.size() > 1 && notes.size() + doubts.size() > 0) {
        notices.note(
            "The same goes for " + String.join(", ", names.subList(1, names.size())) + ".");
      }
    }
    int needed = match.concurrency() * preflight.coresPerGame();
    if (cores != null && match.isTimed() && needed > cores) {
      notices.warn(
          "These timed games need %s cores, and there are %s, so engines will get less time than their clocks show. Use %s, or -force-concurrency."
              .formatted(
                  needed,
                  cores,
                  cores < preflight.coresPerGame()
                      ? "fewer threads"
                      : "-concurrency " + cores / preflight.coresPerGame()));
    }
  }

  private static List<String> whatIsSet(String name, OptionPlan options) {
    var notes = new ArrayList<String>();
    var automatic = new StringBuilder();
    for (Setting setting : options.automatic()) {
      automatic.append(' ').append(options.describe(setting));
    }
    if (!automatic.isEmpty()) {
      notes.add("Set for " + name + ":" + automatic);
    }
    for (Setting setting : options.fitted()) {
      if (KnownOptions.DRAW_PLY.contains(setting.name())) {
        notes.add("The " + setting.name() + " of " + name + " is raised by each opening's plies.");
      }
    }
    if (options.swapsClocks()) {
      notes.add(name + " reads btime and wtime the wrong way round, so it gets them swapped.");
    }
    return notes;
  }

  private static void addPitfalls(EngineIdentity identity, EngineConfig config, List<String> to) {
    List<KnownOptions.Pitfall> pitfalls = KnownOptions.pitfalls(identity, config);
    if (!pitfalls.isEmpty()) {
      to.add(
          "by default "
              + String.join(", ", pitfalls.stream().map(KnownOptions.Pitfall::habit).toList())
              + ". Unless you want that, add: "
              + ShellWords.join(pitfalls.stream().map(each -> each.remedy().toString()).toList()));
    }
    TimeControl control = config.timeControl();
    if (KnownOptions.needsASecondAMove(identity)
        && !control.base().isZero()
        && control.perMove().toSeconds() < 1
        && control.base().toMinutes() < 2) {
      to.add(
          "thinks for a second or more on every move, whatever its clock says."
              + " Use nodes= or st= in place of this time control.");
    }
  }

  private static void addEarlyDraw(
      EngineIdentity identity,
      EngineConfig config,
      OptionPlan options,
      int maxPlies,
      List<String> to) {
    for (String name : KnownOptions.DRAW_PLY) {
      long ply = UsiOption.number(String.valueOf(identity.valueInPlay(name, config)), 0);
      if (ply > 0
          && ply <= maxPlies
          && options.fitted().stream().noneMatch(setting -> setting.name().equals(name))) {
        to.add(
            "takes the game for drawn at ply %s, by its option %s, and would play blind from there to -maxmoves."
                .formatted(ply, name));
      }
    }
  }
}
