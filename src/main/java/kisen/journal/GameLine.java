package kisen.journal;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kisen.book.Opening;
import kisen.game.FaultEvidence;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.game.Ply;
import kisen.shogi.Ending;
import kisen.shogi.Move;
import kisen.shogi.Outcome;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import kisen.shogi.Side;
import org.apache.commons.lang3.EnumUtils;
import org.jspecify.annotations.Nullable;

/** A game as its line has it. docs/journal.md gives the meaning of each key. */
record GameLine(
    long number,
    long round,
    int sente,
    int gote,
    @Nullable Map<String, String> senteOptions,
    @Nullable Map<String, String> goteOptions,
    String result,
    String ending,
    String note,
    long start,
    int zone,
    long duration,
    String sfen,
    List<String> book,
    PlyArrays plies,
    @Nullable FaultEvidence evidence) {

  /** Over two thousand years, and far from where sums of times overflow. */
  private static final long MAX_MILLIS = 1L << 46;

  static GameLine of(GameRecord game) {
    Pairing pairing = game.pairing();
    var book = new ArrayList<String>();
    for (int move : game.opening().moves()) {
      book.add(Move.toUsi(move));
    }
    return new GameLine(
        pairing.number(),
        pairing.round(),
        pairing.sente(),
        pairing.gote(),
        pairing.senteOptions().isEmpty() ? null : pairing.senteOptions(),
        pairing.goteOptions().isEmpty() ? null : pairing.goteOptions(),
        game.outcome().result(),
        game.outcome().ending().name(),
        game.note(),
        game.start().toInstant().toEpochMilli(),
        game.start().getOffset().getTotalSeconds(),
        game.duration().toMillis(),
        game.opening().sfen(),
        book,
        new PlyArrays(game.plies()),
        game.evidence());
  }

  /** Returns the game, or throws {@link IllegalArgumentException} if there can be no such game. */
  GameRecord toGame() {
    Position position = Sfen.parse(sfen);
    for (String text : book) {
      PlyArrays.require(position.makeIfLegal(Move.parse(text)), "a move cannot be played");
    }
    for (Ply ply : plies.all()) {
      PlyArrays.require(position.makeIfLegal(ply.move()), "a move cannot be played");
    }
    return toUncheckedGame();
  }

  /** Returns the game without trying its moves on a board. */
  GameRecord toUncheckedGame() {
    PlyArrays.require(
        Math.min(start, duration) >= 0 && Math.max(start, duration) < MAX_MILLIS,
        "a time is out of range");
    var moves = new ArrayList<Integer>();
    for (String text : book) {
      moves.add(Move.parse(text));
    }
    return new GameRecord(
        new Pairing(
            number,
            round,
            sente,
            gote,
            Objects.requireNonNullElse(senteOptions, Map.of()),
            Objects.requireNonNullElse(goteOptions, Map.of())),
        new Opening(sfen, moves),
        Instant.ofEpochMilli(start).atOffset(ZoneOffset.ofTotalSeconds(zone)),
        Duration.ofMillis(duration),
        plies.all(),
        outcome(),
        note,
        evidence);
  }

  private Outcome outcome() {
    Ending known = EnumUtils.getEnum(Ending.class, ending);
    if (known == null) {
      throw new IllegalArgumentException("the ending is unknown");
    }
    return switch (result) {
      case "1-0" -> Outcome.win(Side.SENTE, known);
      case "0-1" -> Outcome.win(Side.GOTE, known);
      case "1/2-1/2" -> Outcome.draw(known);
      default -> throw new IllegalArgumentException("the result is unknown");
    };
  }
}
