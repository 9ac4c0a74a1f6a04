package kisen.tournament;

import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import kisen.book.Opening;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.game.Ply;
import kisen.game.SearchInfo;
import kisen.game.TimeControl;
import kisen.run.RunHeader;
import kisen.run.RunSpec;
import kisen.run.RunSpecBuilder;
import kisen.shogi.Ending;
import kisen.shogi.Outcome;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.stats.Sprt;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;
import kisen.usi.Setting;
import org.jspecify.annotations.Nullable;

/** Makes up a run and its games, with no engine. Set the fields that a test is about. */
public final class Match {
  private static final OffsetDateTime START = OffsetDateTime.parse("2025-01-01T00:00:00Z");

  public String id = "0123456789abcdef";
  public List<String> names = List.of("dev", "base");
  public TimeControl timeControl =
      new TimeControl.Fischer(Duration.ofSeconds(10), Duration.ofMillis(100), 0);
  public List<Setting> options = List.of(new Setting("Threads", "1"), new Setting("Hash", "64"));
  public long rounds = Schedule.ENDLESS;
  public int gamesPerEncounter = 2;
  public boolean pentanomial = true;
  public int bookSize = 30;
  public @Nullable Sprt sprt;
  public boolean faultsMayDecide;
  public Scoring.Legacy legacy;

  /** When the next game starts. Each takes a second. */
  public OffsetDateTime clock = START;

  public RunSpec spec() {
    RunSpecBuilder spec =
        RunSpec.in(Path.of("")).gamesPerEncounter(gamesPerEncounter).rounds(rounds);
    for (String name : names) {
      var command = EngineCommand.of("engine", List.of());
      spec.engine(EngineConfig.of(command, timeControl).withName(name).withOptions(options));
    }
    if (sprt != null) {
      spec.sprt(sprt, faultsMayDecide);
    }
    return spec.pentanomial(pentanomial).seed(1).build();
  }

  public TournamentConfig config() {
    TournamentConfig config = spec().match();
    return config.withScoring(config.scoring().withLegacy(legacy));
  }

  public RunHeader header() {
    var engines = Collections.nCopies(names.size(), new RunHeader.Engine(List.of()));
    return new RunHeader(
        2, "0", id, START, List.of(), spec(), engines, "book", bookSize, List.of());
  }

  public Standings standings() {
    return new Standings(config(), bookSize);
  }

  /**
   * Returns a game that the earlier-listed engine won (w), drew (d) or lost (l). In capitals, the
   * loser crashed.
   */
  public GameRecord game(long number, char result) {
    Pairing pairing = schedule().pairing(number);
    Side first = pairing.sente() < pairing.gote() ? Side.SENTE : Side.GOTE;
    return game(
        number,
        result == 'd'
            ? Outcome.draw(Ending.REPETITION)
            : Outcome.win(
                Character.toLowerCase(result) == 'w' ? first : first.opponent(),
                Character.isUpperCase(result) ? Ending.DISCONNECT : Ending.MATE));
  }

  /** Returns a game of one ply, the same for each opening: 12.5 ms that the engine called 10. */
  public GameRecord game(long number, Outcome outcome) {
    Pairing pairing = schedule().pairing(number);
    Position start = Position.start();
    int move = start.legalMoves()[(int) ((pairing.round() - 1) % bookSize)];
    var ply = new Ply(move, 12_500, 0, new SearchInfo(null, 1, 1, 1, 1, 0, 10, "", List.of()));
    var opening = new Opening(start.toString(), List.of());
    var game =
        new GameRecord(pairing, opening, clock, Duration.ofSeconds(1), List.of(ply), outcome, "");
    clock = clock.plus(game.duration());
    return game;
  }

  /** Returns games from 1 on, one for each letter. Spaces are for the reader. */
  public List<GameRecord> games(String results) {
    var games = new ArrayList<GameRecord>();
    for (char result : results.replace(" ", "").toCharArray()) {
      games.add(game(games.size() + 1, result));
    }
    return games;
  }

  Schedule schedule() {
    return new Schedule(names.size(), 0, rounds, gamesPerEncounter, true, false);
  }
}
