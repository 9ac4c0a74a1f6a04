package kisen.cli;

import java.util.ArrayList;
import java.util.List;

/** A command that takes the flags of a match beside its own. */
abstract class SubcommandWithMatchFlags extends Subcommand {
  /** {@link MatchFlagRemover} fills this, in the order typed. */
  final List<String> matchFlags = new ArrayList<>();

  SubcommandWithMatchFlags(Context context) {
    super(context);
  }
}
