package kisen.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kisen.game.GameRecord;
import kisen.game.Swing;
import kisen.shogi.Side;
import kisen.text.ShellWords;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose among a run's games. A game has to pass all that are given. */
final class GameFilterFlags {
  @Option(
      names = "--game",
      paramLabel = "N[,N...]",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Only the games with these numbers.")
  private @Nullable FlagValue numbers;

  @Option(names = "--faults", description = "Only games lost by a crash, hang, foul or flag fall.")
  private boolean faults;

  @Option(
      names = "--lost-by",
      paramLabel = "NAME",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Only games that this engine lost.")
  private @Nullable FlagValue loser;

  @Option(
      names = "--swing",
      paramLabel = "CP",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Only games in which the loser's score fell this much in one move.")
  private @Nullable FlagValue swing;

  boolean namesGames() {
    return numbers != null;
  }

  /** Returns the engine that {@code --lost-by} names, if it is given. */
  @Nullable FlagValue loser() {
    return loser;
  }

  /** Checks the flags against the engines' names, and returns the games that pass. */
  Exporter.GameInput select(Exporter.GameInput all, List<String> names, Consumer<String> note) {
    String lost = loser == null ? null : names.get(indexOf(loser, names));
    int fall = swing == null ? 0 : swing.integer(1, 2 * Swing.MATE);
    Exporter.GameInput numbered = numbers == null ? all : pick(numbers, all, note);
    return (games, notes) ->
        numbered.read(
            game -> {
              if ((!faults || game.culprit() != null)
                  && (lost == null || lost.equals(loserOf(game, names)))
                  && (fall == 0 || swingsBy(fall, game))) {
                games.accept(game);
              }
            },
            notes);
  }

  /** Reads the games at once, so that a wrong number is refused before anything is written. */
  private static Exporter.GameInput pick(
      FlagValue numbers, Exporter.GameInput all, Consumer<String> note) {
    var missing = new TreeSet<Long>();
    for (String number : numbers.text().split(",", -1)) {
      missing.add(new FlagValue(numbers.label(), number.strip()).whole(1, Long.MAX_VALUE));
    }
    var picked = new ArrayList<GameRecord>();
    all.read(
        game -> {
          if (missing.remove(game.pairing().number())) {
            picked.add(game);
          }
        },
        note);
    if (!missing.isEmpty()) {
      throw numbers.refused("there is no finished game " + missing.first() + ".");
    }
    return (games, notes) -> picked.forEach(games);
  }

  /** Returns the index of the engine that a flag names. */
  static int indexOf(FlagValue name, List<String> names) {
    if (!names.contains(name.text())) {
      throw name.expected(choices(names.stream()));
    }
    return names.indexOf(name.text());
  }

  static @Nullable String loserOf(GameRecord game, List<String> names) {
    Side side = game.outcome().loser();
    return side == null ? null : names.get(game.pairing().engine(side));
  }

  /** Returns names as they would be typed. */
  static String choices(Stream<String> names) {
    return "one of " + names.distinct().map(ShellWords::quote).collect(Collectors.joining(", "));
  }

  private static boolean swingsBy(int fall, GameRecord game) {
    Swing found = Swing.of(game);
    return found != null && found.fall() >= fall;
  }
}
