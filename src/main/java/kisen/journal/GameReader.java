package kisen.journal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import kisen.book.Opening;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.shogi.Ending;
import kisen.shogi.Move;
import kisen.shogi.Outcome;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import kisen.shogi.Side;
import org.jspecify.annotations.Nullable;

/**
 * Reads one game's line, and checks that its moves can be played. What is well-formed JSON but no
 * such game throws {@link IllegalArgumentException}.
 */
final class GameReader {
  /** Over two thousand years, and far from where sums of times overflow. */
  private static final long MAX_MILLIS = 1L << 46;

  private final JsonParser json;
  private final byte[] moveText = new byte[Move.MAX_TEXT_LENGTH + 1];

  GameReader(JsonParser json) {
    this.json = json;
  }

  /** Reads the fields after {@code type}, which stand in the order that they were written. */
  GameRecord readFields() throws IOException {
    var pairing = new Pairing(number("number"), number("round"), integer("sente"), integer("gote"));
    Side winner = winner(text("result"));
    var outcome = new Outcome(ending(text("ending")), winner);
    String note = text("note");
    Instant start = Instant.ofEpochMilli(millis("start"));
    ZoneOffset zone = ZoneOffset.ofTotalSeconds(integer("zone"));
    Duration duration = Duration.ofMillis(millis("duration"));
    String sfen = text("sfen");
    Position position = Sfen.parse(sfen);

    var book = new ArrayList<Integer>();
    for (startArray("book"); json.nextToken() != JsonToken.END_ARRAY; ) {
      book.add(play(position));
    }
    var plies = new ArrayList<Ply>(128);
    for (startArray("plies"); json.nextToken() == JsonToken.START_ARRAY; ) {
      plies.add(readPly(position));
    }
    require(json.nextToken() == JsonToken.END_OBJECT, "the plies are malformed");
    return new GameRecord(
        pairing, new Opening(sfen, book), start.atOffset(zone), duration, plies, outcome, note);
  }

  private Ply readPly(Position position) throws IOException {
    json.nextToken();
    int move = play(position);
    long spent = nextNumber();
    long left = nextNumber();
    Score score = nextScore();
    long depth = nextNumber();
    long seldepth = nextNumber();
    long nodes = nextNumber();
    long nps = nextNumber();
    long hashfull = nextNumber();
    long millis = nextNumber();
    String pv = "";
    List<String> lines = List.of();
    if (json.nextToken() == JsonToken.VALUE_STRING) {
      pv = json.getText();
      lines = new ArrayList<>();
      while (json.nextToken() == JsonToken.VALUE_STRING) {
        lines.add(json.getText());
      }
    }
    require(json.currentToken() == JsonToken.END_ARRAY && spent >= 0, "a ply is malformed");
    var info = new SearchInfo(score, depth, seldepth, nodes, nps, hashfull, millis, pv, lines);
    return new Ply(move, spent, left, info);
  }

  /** Reads the move at the current token, and makes it. */
  private int play(Position position) throws IOException {
    require(json.currentToken() == JsonToken.VALUE_STRING, "a move is missing");
    char[] chars = json.getTextCharacters();
    int length = Math.min(json.getTextLength(), moveText.length);
    for (int i = 0, offset = json.getTextOffset(); i < length; i++) {
      moveText[i] = (byte) Math.min(chars[offset + i], Byte.MAX_VALUE);
    }
    int move = Move.parse(moveText, 0, length);
    require(position.makeIfLegal(move), "a move cannot be played");
    return move;
  }

  private @Nullable Score nextScore() throws IOException {
    JsonToken token = json.nextToken();
    if (token == JsonToken.VALUE_NUMBER_INT) {
      return Score.centipawns(json.getIntValue());
    }
    if (token == JsonToken.VALUE_NULL) {
      return null;
    }
    String text = json.getText();
    return text.startsWith("~") ? score(text.substring(1)).asBound() : score(text);
  }

  private static Score score(String mate) {
    if (!mate.contains("M")) {
      return Score.centipawns(Integer.parseInt(mate));
    }
    require(mate.startsWith("+M") || mate.startsWith("-M"), "a score is malformed");
    int plies = Integer.parseUnsignedInt(mate.substring(2));
    require(plies >= 0, "a score is malformed");
    return mate.startsWith("+") ? Score.mating(plies) : Score.mated(plies);
  }

  private static @Nullable Side winner(String result) {
    return switch (result) {
      case "1-0" -> Side.SENTE;
      case "0-1" -> Side.GOTE;
      case "1/2-1/2" -> null;
      default -> throw new IllegalArgumentException("the result is unknown");
    };
  }

  private static Ending ending(String name) {
    try {
      return Ending.valueOf(name);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("the ending is unknown", e);
    }
  }

  private void startArray(String key) throws IOException {
    key(key);
    require(json.nextToken() == JsonToken.START_ARRAY, "a list is missing");
  }

  private long number(String key) throws IOException {
    key(key);
    return nextNumber();
  }

  private long millis(String key) throws IOException {
    long millis = number(key);
    require(millis >= 0 && millis < MAX_MILLIS, "a time is out of range");
    return millis;
  }

  private int integer(String key) throws IOException {
    number(key);
    return json.getIntValue();
  }

  private String text(String key) throws IOException {
    key(key);
    return nextText();
  }

  private void key(String key) throws IOException {
    if (!key.equals(json.nextFieldName())) {
      throw new IllegalArgumentException("\"" + key + "\" is missing");
    }
  }

  private long nextNumber() throws IOException {
    require(json.nextToken() == JsonToken.VALUE_NUMBER_INT, "a number is missing");
    return json.getLongValue();
  }

  private String nextText() throws IOException {
    require(json.nextToken() == JsonToken.VALUE_STRING, "a text is missing");
    return json.getText();
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
