package kisen.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Takes the flags of a match out of a command's arguments, so that its help need not list them. */
final class MatchFlagRemover implements IParameterPreprocessor {

  @Override
  @SuppressWarnings("JdkObsolete") // picocli hands over a Stack.
  public boolean preprocess(
      Stack<String> args, CommandSpec spec, @Nullable ArgSpec unused, Map<String, Object> info) {
    Map<String, OptionSpec> ofMatch =
        Commands.parser(new MatchFlags()).getCommandSpec().optionsMap();
    List<String> matchFlags = ((SubcommandWithMatchFlags) spec.userObject()).matchFlags;
    var own = new ArrayList<String>();
    for (String last = ""; !args.isEmpty(); ) {
      String word = args.pop();
      OptionSpec before = ofMatch.get(last);
      OptionSpec ownBefore = spec.optionsMap().get(last);
      boolean isOwn;
      if (word.equals("--")) {
        continue;
      } else if ((ownBefore != null
              && ownBefore.arity().max() > 0
              && (ownBefore.arity().min() > 0 || !word.startsWith("-")))
          || spec.optionsMap().containsKey(word.split("=", 2)[0])
          || (word.startsWith("--") && !ofMatch.containsKey(word))) {
        isOwn = true;
      } else if (before != null && before.arity().max() > 0 && !before.typeInfo().isBoolean()) {
        isOwn = before.arity().min() == 0 && word.matches("[^\\d-].*");
      } else {
        isOwn = !word.startsWith("-") && !word.contains("=");
      }
      (isOwn ? own : matchFlags).add(word);
      last = word;
    }
    for (int i = own.size() - 1; i >= 0; i--) {
      args.push(own.get(i));
    }
    return false;
  }
}
