package kisen.export;

import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.book.Opening;
import kisen.book.PgnGame;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.shogi.Outcome;
import org.jspecify.annotations.Nullable;

/** Reads back what {@link PgnRenderer} wrote of a game, or what a worker has left of that. */
final class PgnDecoder {
  /** A score has decimals or an M: workers cut shogitest's comments down to depth/seldepth. */
  private static final Pattern SEARCH =
      Pattern.compile(
          "(?:(?<sign>[+-]?)(?:M(?<mate>\\d{1,9})(?<mateBound>\\.0)?"
              + "|(?<pawns>\\d{1,8}\\.\\d\\d)(?<bound>0)?)/(?<depth>\\d{1,18}) ?)?"
              + "(?:(?<seconds>\\d{1,9}(?:\\.\\d+)?)s)?(?:, (?:tl|latency)=[^,]*+){0,2}"
              + "(?:, n=(?<nodes>\\d{1,18}))?(?:, sd=(?<seldepth>\\d{1,18}))?");

  private PgnDecoder() {}

  static GameRecord record(PgnGame game, Pairing pairing, Outcome outcome) {
    List<Integer> moves = game.moves();
    int bookMoves = 0;
    while (bookMoves < moves.size() && game.comments().get(bookMoves + 1).equals("book")) {
      bookMoves++;
    }
    var plies = new ArrayList<Ply>();
    long micros = 0;
    Matcher search = SEARCH.matcher("");
    for (int i = bookMoves; i < moves.size(); i++) {
      Ply ply = ply(moves.get(i), search.reset(game.comments().get(i + 1)));
      plies.add(ply);
      micros += ply.spentMicros();
    }
    var opening = new Opening(game.sfen(), moves.subList(0, bookMoves));
    Duration duration = Duration.ofMillis(micros / 1000);
    return new GameRecord(pairing, opening, start(game, duration), duration, plies, outcome, "");
  }

  private static Ply ply(int move, Matcher search) {
    if (!search.lookingAt() || search.end() == 0) {
      return new Ply(move, 0, 0, SearchInfo.NONE);
    }
    long none = SearchInfo.UNKNOWN;
    var info =
        new SearchInfo(
            score(search),
            count(search.group("depth")),
            count(search.group("seldepth")),
            count(search.group("nodes")),
            none,
            none,
            none,
            "",
            List.of());
    String seconds = search.group("seconds");
    return new Ply(
        move, seconds == null ? 0 : Math.round(Double.parseDouble(seconds) * 1e6), 0, info);
  }

  private static @Nullable Score score(Matcher search) {
    boolean losing = "-".equals(search.group("sign"));
    String mate = search.group("mate");
    if (mate != null) {
      Score.Unit unit = losing ? Score.Unit.MATED : Score.Unit.MATING;
      return new Score(unit, Integer.parseInt(mate), search.group("mateBound") != null);
    }
    String pawns = search.group("pawns");
    if (pawns == null) {
      return null;
    }
    int value = (int) Math.min(Integer.MAX_VALUE, Long.parseLong(pawns.replace(".", "")));
    return new Score(Score.Unit.CENTIPAWNS, losing ? -value : value, search.group("bound") != null);
  }

  private static long count(@Nullable String digits) {
    return digits == null ? SearchInfo.UNKNOWN : Long.parseLong(digits);
  }

  /** Workers upload the date, and in their verbose form the time of the end. */
  private static OffsetDateTime start(PgnGame game, Duration duration) {
    String start = game.tags().get("GameStartTime");
    String end = game.tags().get("GameEndTime");
    try {
      if (start != null) {
        return OffsetDateTime.parse(start);
      }
      return end != null
          ? OffsetDateTime.parse(end).minus(duration)
          : OffsetDateTime.parse(
              game.tags().getOrDefault("Date", "").replace('.', '-') + "T00:00Z");
    } catch (DateTimeParseException e) {
      // PGN allows question marks for what is not known.
      return Instant.EPOCH.atOffset(ZoneOffset.UTC);
    }
  }
}
