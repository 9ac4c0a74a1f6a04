package kisen.cli;

import java.util.ArrayList;
import java.util.List;
import kisen.fixtures.ExpectedMove;
import kisen.fixtures.Fixture;
import kisen.notation.JapaneseNames;
import kisen.shogi.Move;
import kisen.shogi.Position;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "moves",
    description = {
      "List the legal moves of a position.",
      "Each line has a move in USI, Western, KIF and KI2 notation and the SFEN after it, separated by tabs."
    })
final class MovesCommand extends Subcommand {
  @Parameters(paramLabel = "SFEN", description = SfenArgument.HELP)
  List<String> sfen = new ArrayList<>();

  MovesCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    Position position = SfenArgument.parse(sfen);
    for (ExpectedMove legal : Fixture.movesOf(position)) {
      int move = Move.parse(legal.move());
      context
          .terminal()
          .row(
              legal.move(),
              String.valueOf(legal.western()),
              JapaneseNames.kif(position, move, Move.NONE),
              JapaneseNames.ki2(position, move, Move.NONE),
              legal.sfen());
    }
    return ExitStatus.OK;
  }
}
