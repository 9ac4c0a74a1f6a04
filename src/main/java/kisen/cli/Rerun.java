package kisen.cli;

import java.util.ArrayList;
import java.util.List;
import kisen.text.ShellWords;

/** Writes the command that plays a run's games again. */
final class Rerun {
  private Rerun() {}

  /**
   * Returns the typed command with the seed that was drawn, and without the journal's name, since a
   * journal is never overwritten.
   *
   * @param raisedRounds the rounds that a resume asked for, or 0
   */
  static String command(List<String> typed, MatchPlan plan, long seed, long raisedRounds) {
    var dropped = new ArrayList<>(List.of("-journal", "-config", WatchFlag.FLAG));
    var added = new ArrayList<String>();
    if (plan.seed() == null && (plan.config().openings().shuffled() || plan.genfens() != null)) {
      added.addAll(List.of("-srand", Long.toString(seed)));
    }
    if (raisedRounds > 0) {
      dropped.add("-rounds");
      added.addAll(List.of("-rounds", Long.toString(raisedRounds)));
    }
    var words = new ArrayList<>(List.of("kisen"));
    String flag = "";
    for (String word : typed) {
      flag = word.startsWith("-") ? word : flag;
      if (!dropped.contains(flag)) {
        words.add(word);
      }
    }
    words.addAll(added);
    return ShellWords.join(words);
  }
}
