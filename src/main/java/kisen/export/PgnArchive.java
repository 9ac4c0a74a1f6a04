package kisen.export;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import kisen.book.PgnGame;
import kisen.book.PgnReader;
import kisen.error.BadInputException;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Outcome;
import kisen.shogi.Side;
import kisen.text.Printable;

/** The games of a PGN file, or of an archive of such files as an OpenBench server keeps them. */
public final class PgnArchive {
  private final Path file;
  private final boolean forLabels;

  /** An engine is a name and a time control, since each worker scales the time to its speed. */
  private final Map<List<String>, Integer> engines = new HashMap<>();

  private final List<String> names = new ArrayList<>();
  private final List<String> controls = new ArrayList<>();

  private String event = "";
  private String site = "";
  private OffsetDateTime start = OffsetDateTime.MIN;
  private long hash;
  private long finished;
  private long unfinished;
  private long assumedResignations;
  private long withHiddenBounds;
  private boolean hasScores;

  /** {@code forLabels} says that the scores are to become training labels. */
  public PgnArchive(Path file, boolean forLabels) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new BadInputException(file + " is not a file. Name a journal, a PGN or an archive.");
    }
    this.file = file;
    this.forLabels = forLabels;
  }

  /** Returns what that format says of all games. Naming the engines takes a reading of its own. */
  public RunHeading heading(OutputFormat format) {
    if (!format.isTrainingData() && format != OutputFormat.EPD) {
      games(game -> hash = GameRecord.mix(hash, game.movesHash()), note -> {});
    }
    String id = HexFormat.of().toHexDigits(hash);
    return new RunHeading(id, start, event, site, List.copyOf(names), List.copyOf(controls), 0);
  }

  /**
   * Passes on each finished game, numbered from 1.
   *
   * @param games may refuse one with an {@link InvalidPositionException}
   * @throws BadInputException for any fault, with its place
   */
  public void games(Consumer<GameRecord> games, Consumer<String> note) {
    finished = 0;
    unfinished = 0;
    assumedResignations = 0;
    withHiddenBounds = 0;
    PackedFile.read(
        file,
        (name, content) -> {
          var reader = new PgnReader(content, game -> take(game, games));
          try {
            reader.read();
          } catch (InvalidPositionException e) {
            // A compressed block is checked only at its end, and damage is the likelier cause.
            content.transferTo(OutputStream.nullOutputStream());
            throw new BadInputException(
                name + ", line " + reader.lineNumber() + ": " + e.getMessage() + ".", e);
          }
        });
    if (finished == 0) {
      throw new BadInputException(file + " is no journal, and holds no finished game in PGN.");
    }
    if (unfinished > 0) {
      note.accept("Games with no result are left out: " + unfinished + ".");
    }
    if (assumedResignations > 0) {
      note.accept("Wins that name no ending count as resignations: " + assumedResignations + ".");
    }
    if (withHiddenBounds > 0) {
      note.accept(
          "Warning: Some labels may be bounds, not exact scores. Games whose PGN does not mark bounds: "
              + withHiddenBounds
              + ".");
    }
  }

  /** Tells whether any move that was read had a score. */
  public boolean hasScores() {
    return hasScores;
  }

  private void take(PgnGame game, Consumer<GameRecord> games) {
    PgnOutcome end = PgnOutcome.of(game);
    if (end == null) {
      unfinished++;
      return;
    }
    String round = game.tags().getOrDefault("Round", "");
    var pairing =
        new Pairing(
            ++finished,
            round.matches("\\d{1,18}") ? Long.parseLong(round) : finished,
            engine(game, Side.SENTE, "White"),
            engine(game, Side.GOTE, "Black"));
    GameRecord record = PgnDecoder.record(game, pairing, end.outcome());
    if (finished == 1) {
      event = game.tags().getOrDefault("Event", "?").replace(", " + record.outcome().reason(), "");
      site = game.tags().getOrDefault("Site", "?");
      start = record.start();
    }
    if (end.isAssumed() && end.outcome().winner() != null) {
      assumedResignations++;
    }
    if (record.plies().stream().anyMatch(ply -> ply.info().score() != null)) {
      hasScores = true;
      if (forLabels) {
        checkBounds(game.tags(), end.outcome());
      }
    }
    games.accept(record);
  }

  /** Only a worker's PGN marks bounds. It is known by the ending in its event. */
  private void checkBounds(Map<String, String> tags, Outcome outcome) {
    if (tags.getOrDefault("Event", "").endsWith(", " + outcome.reason())) {
      return;
    }
    if (tags.getOrDefault("GameId", "").matches("\\p{XDigit}{16}-\\d+")) {
      throw new InvalidPositionException(
          "kisen's ordinary PGN does not mark bounds, which would become labels. Export the run's"
              + " journal, or the server's archive");
    }
    withHiddenBounds += outcome.ending().isFault() ? 0 : 1;
  }

  private int engine(PgnGame game, Side side, String colour) {
    Map<String, String> tags = game.tags();
    String name = tags.getOrDefault(side.title(), tags.getOrDefault(colour, "?"));
    String[] both = tags.getOrDefault("TimeControl", "?").split(" - ", 2);
    String control = Printable.ascii(both[side == Side.SENTE ? 0 : both.length - 1]);
    return engines.computeIfAbsent(
        List.of(name, control),
        key -> {
          names.add(name);
          controls.add(control);
          return names.size() - 1;
        });
  }
}
