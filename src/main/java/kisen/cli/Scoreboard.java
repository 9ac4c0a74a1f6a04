package kisen.cli;

import java.util.ArrayList;
import java.util.List;
import kisen.export.Outputs;
import kisen.game.GameRecord;
import kisen.report.ConsoleOptions;
import kisen.report.ConsoleReport;
import kisen.text.Terminal;
import kisen.tournament.GameNumbers;
import kisen.tournament.Run;
import kisen.tournament.Standings;
import kisen.tournament.TournamentListener;
import kisen.web.ReportCollector;
import org.jspecify.annotations.Nullable;

/** All that a run's games feed, be they played now or read back from its journal. */
final class Scoreboard {
  final Run run;
  final Outputs outputs;
  final Standings standings;
  final ConsoleReport console;
  final GameNumbers finished = new GameNumbers();

  /** Null unless the run is watched. */
  @Nullable ReportCollector collector;

  Scoreboard(Run run, ConsoleOptions options, Outputs outputs, Terminal terminal) {
    this.run = run;
    this.outputs = outputs;
    standings = new Standings(run.config(), run.bookSize());
    console = new ConsoleReport(standings, options, terminal);
  }

  /** Gathers what a page shows too, from the first game on. The command reproduces the run. */
  void keepReportCollector(String command) {
    collector = new ReportCollector(run, standings, command);
  }

  /** Takes a game from the journal. */
  void restore(GameRecord game) {
    finished.add(game.pairing().number());
    standings.add(game);
    outputs.restore(game);
    console.replayed(game);
    if (collector != null) {
      collector.gameFinished(game);
    }
  }

  /** The files come first, since a worker reads the PGN once the console says a game is over. */
  List<TournamentListener> listeners() {
    return new ArrayList<>(List.of(outputs, console));
  }
}
