package kisen.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import kisen.game.FaultEvidence;
import kisen.game.Foul;
import kisen.game.GameRecord;
import kisen.game.Swing;
import kisen.report.Summary;
import kisen.shogi.ImpasseRule;
import kisen.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * A game as {@code kisen games} lists it. The components are the keys of its JSON.
 *
 * @param plies with those of the opening
 * @param fault what the loser did wrong, if anything
 */
record ListedGame(
    long number,
    long round,
    String sente,
    String gote,
    String result,
    @Nullable String loser,
    String ending,
    int plies,
    @Nullable Swing swing,
    @Nullable String fault,
    @Nullable FaultEvidence evidence) {

  static final List<String> HEADINGS =
      List.of("Game", "Sente", "Gote", "Result", "Ending", "Plies", "Swing", "At ply", "Fault");
  static final String ALIGNMENT = "rllllrrrl";

  static ListedGame of(GameRecord game, List<String> names, ImpasseRule rule) {
    Foul foul = Foul.of(game, rule);
    return new ListedGame(
        game.pairing().number(),
        game.pairing().round(),
        names.get(game.pairing().sente()),
        names.get(game.pairing().gote()),
        game.outcome().result(),
        GameFilterFlags.loserOf(game, names),
        Summary.kind(game.outcome().ending()),
        game.length(),
        Swing.of(game),
        game.culprit() == null ? null : game.note() + (foul == null ? "" : ": " + foul.reason()),
        game.evidence());
  }

  List<String> cells() {
    return List.of(
        Long.toString(number),
        sente,
        gote,
        result,
        ending,
        Integer.toString(plies),
        swing == null ? "-" : swing.scores(),
        swing == null ? "-" : Integer.toString(swing.ply()),
        fault == null ? "" : loser + " " + fault + lastWords());
  }

  private String lastWords() {
    String words = evidence == null ? null : evidence.lastWords();
    return words == null ? "" : ": " + Printable.excerpt(words);
  }

  /** Returns all that is known of its fault, if it has one. */
  List<String> details() {
    if (fault == null) {
      return List.of();
    }
    var lines = new ArrayList<>(List.of("", "Game " + number + ": " + loser + " " + fault));
    if (evidence == null) {
      lines.add("This journal is from before kisen kept the evidence of faults.");
      return lines;
    }
    quote("Last commands:", evidence.commands(), lines);
    quote("Standard output:", evidence.stdout(), lines);
    quote("Standard error:", evidence.stderr(), lines);
    if (!evidence.earlierGames().isEmpty()) {
      lines.add("Earlier games of that process: " + joined(evidence.earlierGames()));
    }
    return lines;
  }

  /** Returns numbers as {@code --game} takes them. */
  static String joined(List<Long> numbers) {
    return numbers.stream().map(String::valueOf).collect(Collectors.joining(","));
  }

  private static void quote(String heading, List<String> text, List<String> lines) {
    lines.add(heading + (text.isEmpty() ? " none" : ""));
    text.forEach(line -> lines.add("  | " + line));
  }
}
