package kisen.cli;

import java.time.Duration;
import java.util.List;
import kisen.error.BadInputException;
import kisen.os.Cpus;
import kisen.run.RunSpec;
import kisen.run.RunSpecBuilder;
import kisen.tournament.Concurrency;
import kisen.usi.EngineLimits;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that fit a run to the machine and to slow engines. */
final class MachineFlags {

  private static final long MAX_MILLIS = Duration.ofDays(7).toMillis();

  @Option(
      names = "-concurrency",
      paramLabel = "N|auto",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Play N games at once (default 1), or fill the cores.")
  private @Nullable FlagValue concurrency;

  @Option(
      names = "-force-concurrency",
      description = "Do not warn when timed games need more cores than there are.")
  private boolean forceConcurrency;

  @Option(
      names = {"-use-affinity", "-cpu-affinity"},
      paramLabel = "CPUS",
      arity = "0..1",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Pin each game to its own cores, all or of a list: 0,2,4-7")
  private @Nullable FlagValue affinity;

  @Option(
      names = "-wait",
      paramLabel = "MS",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Wait so long after each game.")
  private @Nullable FlagValue pause;

  @Option(
      names = "-startup-ms",
      paramLabel = "MS",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "The limit for usiok (default 30 s).")
  private @Nullable FlagValue startup;

  @Option(
      names = "-ucinewgame-ms",
      paramLabel = "MS",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "The limit for readyok (default 5 min).")
  private @Nullable FlagValue ready;

  @Option(
      names = "-ping-ms",
      paramLabel = "MS",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "The limit for other replies (default 5 s).")
  private @Nullable FlagValue ping;

  @Option(
      names = "-stall-ms",
      paramLabel = "MS",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "The limit for a move with no clock (default 10 min).")
  private @Nullable FlagValue stall;

  void applyTo(RunSpecBuilder spec) {
    FlagValue.ifGiven(concurrency, typed -> spec.concurrency(concurrency(typed)));
    Duration wait = Duration.ofMillis(FlagValue.or(pause, "0").whole(0, MAX_MILLIS));
    spec.machine(forceConcurrency, cpus(), wait, limits());
  }

  static int concurrency(FlagValue typed) {
    if (typed.text().equalsIgnoreCase("auto")) {
      return Concurrency.AUTO;
    }
    try {
      return typed.integer(1, RunSpec.MAX_CONCURRENCY);
    } catch (BadInputException e) {
      throw typed.expected("a whole number from 1 to " + RunSpec.MAX_CONCURRENCY + ", or auto");
    }
  }

  private @Nullable List<Integer> cpus() {
    if (affinity == null) {
      return null;
    }
    try {
      return affinity.text().isEmpty() ? List.of() : Cpus.parse(affinity.text());
    } catch (IllegalArgumentException e) {
      throw affinity.expected("a list of CPUs, such as 0,2,4-7");
    }
  }

  private EngineLimits limits() {
    EngineLimits usual = EngineLimits.DEFAULT;
    return new EngineLimits(
        limit(startup, usual.startup()),
        limit(ready, usual.ready()),
        limit(ping, usual.ping()),
        limit(stall, usual.stall()));
  }

  private static Duration limit(@Nullable FlagValue millis, Duration fallback) {
    return millis == null ? fallback : Duration.ofMillis(millis.whole(1, MAX_MILLIS));
  }
}
