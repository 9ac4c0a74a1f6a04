package kisen.web;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import kisen.export.KifText;
import kisen.export.RunHeading;
import kisen.game.GameRecord;
import kisen.game.Swing;
import kisen.report.JsonText;
import kisen.report.Summary;
import kisen.shogi.Outcome;
import kisen.shogi.Side;
import kisen.tournament.TournamentConfig;
import org.jspecify.annotations.Nullable;

/** A run at one moment. It never changes, so any thread may turn it into a page's data. */
final class ReportData {
  /** Leaves room in 10 MB for the figures, the scripts and the styles. */
  static final int MAX_GAME_BYTES = 9_000_000;

  /** More than a row takes without its replay. */
  private static final int ROW_BYTES = 300;

  private final RunHeading run;
  private final TournamentConfig config;
  private final Overview overview;
  private final List<KeptGame> games;

  /** What the page's script is given. */
  record Data(Overview overview, List<GameRow> games) {}

  /**
   * A game in the list. Engines are given by their index.
   *
   * @param partner the other game of the pair, which the list may lack
   * @param replay its {@link GameReplay} as gzipped JSON in Base64, or null if the server gives it
   */
  record GameRow(
      GameId id,
      @Nullable GameId partner,
      int sente,
      int gote,
      @Nullable Integer winner,
      String result,
      String ending,
      boolean fault,
      int plies,
      @Nullable Fall swing,
      @Nullable String replay) {}

  /** A game's {@link Swing}. */
  record Fall(int ply, int centipawns, String scores) {}

  /** The games come in the order in which they deserve room. */
  ReportData(RunHeading run, TournamentConfig config, Overview overview, List<KeptGame> games) {
    this.config = config;
    this.run = run;
    this.overview = overview;
    this.games = games;
  }

  RunStage stage() {
    return overview.stage();
  }

  long finishedGames() {
    return overview.summary().finishedGames();
  }

  /** Returns the data for a page that asks the server for each replay. */
  Data withoutReplays() {
    return new Data(overview, games.stream().map(game -> row(game, null)).toList());
  }

  /** Returns the data for a page that stands alone, with the games that fit in so many bytes. */
  Data withReplays(int bytes) {
    var rows = new ArrayList<GameRow>();
    int left = bytes;
    for (KeptGame game : games) {
      String replay = packed(JsonText.of(replay(game)));
      left -= replay.length() + ROW_BYTES;
      if (left < 0) {
        break;
      }
      rows.add(row(game, replay));
    }
    return new Data(overview, rows);
  }

  @Nullable GameReplay replay(String label) {
    for (KeptGame game : games) {
      if (game.id.label().equals(label)) {
        return replay(game);
      }
    }
    return null;
  }

  private GameReplay replay(KeptGame kept) {
    GameRecord game = kept.unpack();
    return GameReplay.of(game, config.rules().impasse(), new KifText(run).of(game));
  }

  private GameRow row(KeptGame game, @Nullable String replay) {
    Outcome outcome = game.outline.outcome();
    Side winner = outcome.winner();
    Swing swing = game.swing;
    return new GameRow(
        game.id,
        config.schedule().playsPairs() ? game.id.partner() : null,
        game.outline.pairing().sente(),
        game.outline.pairing().gote(),
        winner == null ? null : game.outline.pairing().engine(winner),
        outcome.result(),
        Summary.kind(outcome.ending()),
        outcome.ending().isFault(),
        game.plies(),
        swing == null ? null : new Fall(swing.ply(), swing.fall(), swing.scores()),
        replay);
  }

  private static String packed(String json) {
    var bytes = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(bytes)) {
      gzip.write(json.getBytes(US_ASCII));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }
}
