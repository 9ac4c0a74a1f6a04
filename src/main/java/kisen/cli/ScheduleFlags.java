package kisen.cli;

import kisen.error.BadInputException;
import kisen.run.RunSpec;
import kisen.run.RunSpecBuilder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how many games are played, and between whom. */
final class ScheduleFlags {

  /** More games a round than this, with no -rounds, is the shogitest habit of counting pairs. */
  private static final int SUSPECT_GAMES = 8;

  private static final int MAX_GAMES = 100_000;

  @Option(
      names = "-rounds",
      paramLabel = "N",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Play N rounds, each on one opening (default: no end).")
  private @Nullable FlagValue rounds;

  @Option(
      names = "-games",
      paramLabel = "N",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Games a round for each two engines: 2 (default), 1, or even.")
  private @Nullable FlagValue games;

  @Option(
      names = "-repeat",
      paramLabel = "N",
      arity = "0..1",
      hidden = true,
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "The same as -games 2.")
  private @Nullable FlagValue repeat;

  @Option(
      names = "-tournament",
      paramLabel = "TYPE",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "roundrobin (default), or gauntlet of the first -seeds engines.")
  private @Nullable FlagValue tournament;

  @Option(
      names = "-seeds",
      paramLabel = "N",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "The number of engines that run the gauntlet (default 1).")
  private @Nullable FlagValue seeds;

  @Option(names = "-noswap", description = "Do not swap colours.")
  private boolean noSwap;

  @Option(names = "-reverse", description = "Make the later-listed engine sente first.")
  private boolean reverse;

  void applyTo(RunSpecBuilder spec, int engines) {
    spec.gauntlet(seeds(engines)).colours(!noSwap, reverse);
    FlagValue.ifGiven(rounds, typed -> spec.rounds(typed.whole(1, RunSpec.MAX_ROUNDS)));
    if (games != null || repeat != null) {
      spec.gamesPerEncounter(games());
    }
  }

  private int games() {
    FlagValue typed = games != null || repeat == null || repeat.text().isEmpty() ? games : repeat;
    if (typed == null) {
      return 2;
    }
    int count = typed.integer(1, Integer.MAX_VALUE);
    if (count > SUSPECT_GAMES && rounds == null) {
      throw typed.refused(
          "that is the games in each of endless rounds. Write -rounds %s for that many pairs, or -rounds %s for that many games."
              .formatted(count, (count + 1L) / 2));
    }
    if ((count != 1 && count % 2 != 0) || count > MAX_GAMES) {
      throw typed.expected("1, or an even number up to " + MAX_GAMES);
    }
    if (count == 1 && repeat != null && repeat.text().isEmpty()) {
      throw typed.refused("-repeat means -games 2. Give only one of them.");
    }
    return count;
  }

  private int seeds(int engines) {
    String type =
        FlagValue.or(tournament, "roundrobin").oneOf("roundrobin", "round-robin", "gauntlet");
    if (type.equals("gauntlet")) {
      return FlagValue.or(seeds, "1").integer(1, engines - 1);
    }
    if (seeds != null) {
      throw new BadInputException("-seeds needs -tournament gauntlet.");
    }
    return 0;
  }
}
