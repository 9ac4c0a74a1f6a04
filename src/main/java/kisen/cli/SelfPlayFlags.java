package kisen.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import kisen.error.BadInputException;
import kisen.text.FlagGroups;

/** The match flags of a command in which one engine plays itself. */
final class SelfPlayFlags {
  private static final String ENGINE = "-engine";

  private SelfPlayFlags() {}

  /**
   * Reads the flags, with their one engine on both sides.
   *
   * @param command its name, for messages
   * @param defaults flags that count unless the like is typed
   */
  static MatchFlags parse(String command, List<String> typed, List<String> defaults) {
    for (String flag : List.of(QuickFlag.FLAG, WorkerDialect.FLAG, "-config", "-tournament")) {
      if (typed.contains(flag)) {
        throw new BadInputException("kisen " + command + " takes no " + flag + ".").about(flag);
      }
    }
    if (Collections.frequency(typed, ENGINE) != 1) {
      throw new BadInputException(
          "kisen %s takes one engine, which plays itself. Give it as -engine cmd=PATH."
              .formatted(command));
    }
    var words = new ArrayList<>(FlagWord.all(defaults, FlagWord.DEFAULT));
    words.addAll(FlagWord.all(typed, FlagWord.TYPED));
    var flags = new MatchFlags();
    CommandRunner.parse(
        Commands.parser(flags),
        FlagGroups.rewrite(
            FlagLayers.merge(words),
            group ->
                group.flag().equals(ENGINE)
                    ? Stream.concat(group.all().stream(), group.all().stream()).toList()
                    : group.all()));
    return flags;
  }
}
