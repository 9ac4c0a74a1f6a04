package kisen.journal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.game.SearchInfo.Alternative;
import kisen.shogi.Move;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** A game's plies, which are most of a journal, as one short array each. */
record PlyArrays(List<Ply> all) {
  /** Stands before a score that is only a bound. */
  private static final String BOUND = "~";

  void write(JsonGenerator json) throws IOException {
    byte[] move = new byte[Move.MAX_TEXT_LENGTH];
    json.writeStartArray();
    for (Ply ply : all) {
      SearchInfo info = ply.info();
      json.writeStartArray();
      json.writeRawUTF8String(move, 0, Move.write(ply.move(), move, 0));
      if (ply.spentMicros() == 0 && ply.equals(ply.withScoresOnly())) {
        write(info.score(), json);
        writeAlternatives(info.alternatives(), json);
        json.writeEndArray();
        continue;
      }
      json.writeNumber(ply.spentMicros());
      json.writeNumber(ply.leftMillis());
      write(info.score(), json);
      json.writeNumber(info.depth());
      json.writeNumber(info.seldepth());
      json.writeNumber(info.nodes());
      json.writeNumber(info.nps());
      json.writeNumber(info.hashfull());
      json.writeNumber(info.millis());
      if (!info.pv().isEmpty() || !info.lines().isEmpty()) {
        json.writeString(info.pv());
        for (String line : info.lines()) {
          json.writeString(line);
        }
      }
      writeAlternatives(info.alternatives(), json);
      json.writeEndArray();
    }
    json.writeEndArray();
  }

  private static void writeAlternatives(List<Alternative> others, JsonGenerator json)
      throws IOException {
    if (!others.isEmpty()) {
      json.writeStartArray();
      for (Alternative other : others) {
        json.writeString(Move.toUsi(other.move()));
        write(other.score(), json);
      }
      json.writeEndArray();
    }
  }

  private static void write(@Nullable Score score, JsonGenerator json) throws IOException {
    if (score == null) {
      json.writeNull();
    } else if (score.unit() == Score.Unit.CENTIPAWNS && !score.isBound()) {
      json.writeNumber(score.value());
    } else {
      String kind =
          switch (score.unit()) {
            case CENTIPAWNS -> "";
            case MATING -> "+M";
            case MATED -> "-M";
          };
      json.writeString((score.isBound() ? BOUND : "") + kind + score.value());
    }
  }

  /** Reads the array at the current token. Its moves are not yet known to be legal. */
  static PlyArrays read(JsonParser json) throws IOException {
    var plies = new ArrayList<Ply>(128);
    byte[] move = new byte[Move.MAX_TEXT_LENGTH + 1];
    require(json.isExpectedStartArrayToken(), "the plies are malformed");
    while (json.nextToken() == JsonToken.START_ARRAY) {
      plies.add(readPly(json, move));
    }
    require(json.currentToken() == JsonToken.END_ARRAY, "the plies are malformed");
    return new PlyArrays(plies);
  }

  private static Ply readPly(JsonParser json, byte[] move) throws IOException {
    require(json.nextToken() == JsonToken.VALUE_STRING, "a move is missing");
    char[] chars = json.getTextCharacters();
    int length = Math.min(json.getTextLength(), move.length);
    for (int i = 0, offset = json.getTextOffset(); i < length; i++) {
      move[i] = (byte) Math.min(chars[offset + i], Byte.MAX_VALUE);
    }
    int played = Move.parse(move, 0, length);
    // The second value is the time spent if a number follows it, and otherwise the score.
    boolean isNumber = json.nextToken() == JsonToken.VALUE_NUMBER_INT;
    long spent = isNumber ? json.getLongValue() : -1;
    Score early = isNumber ? null : score(json);
    if (json.nextToken() != JsonToken.VALUE_NUMBER_INT) {
      require(spent == (int) spent, "a score is malformed");
      Score only = isNumber ? Score.centipawns((int) spent) : early;
      return new Ply(played, 0, 0, SearchInfo.of(only, restOfPly(json)));
    }
    require(spent >= 0, "a ply is malformed");
    long left = json.getLongValue();
    Score score = nextScore(json);
    long depth = nextNumber(json);
    long seldepth = nextNumber(json);
    long nodes = nextNumber(json);
    long nps = nextNumber(json);
    long hashfull = nextNumber(json);
    long millis = nextNumber(json);
    String pv = "";
    List<String> lines = List.of();
    if (json.nextToken() == JsonToken.VALUE_STRING) {
      pv = json.getText();
      lines = new ArrayList<>();
      while (json.nextToken() == JsonToken.VALUE_STRING) {
        lines.add(json.getText());
      }
    }

    var info =
        new SearchInfo(
            score, depth, seldepth, nodes, nps, hashfull, millis, pv, lines, restOfPly(json));
    return new Ply(played, spent, left, info);
  }

  /** Reads any alternatives at the current token, and the end of the ply. */
  private static List<Alternative> restOfPly(JsonParser json) throws IOException {
    List<Alternative> others = List.of();
    if (json.isExpectedStartArrayToken()) {
      others = new ArrayList<>();
      while (json.nextToken() == JsonToken.VALUE_STRING) {
        int move = Move.parse(json.getText());
        Score score = nextScore(json);
        if (move == Move.NONE || score == null) {
          throw new IllegalArgumentException("an alternative is malformed");
        }
        others.add(new Alternative(move, score));
      }
      require(json.currentToken() == JsonToken.END_ARRAY, "an alternative is malformed");
      json.nextToken();
    }
    require(json.currentToken() == JsonToken.END_ARRAY, "a ply is malformed");
    return others;
  }

  private static @Nullable Score nextScore(JsonParser json) throws IOException {
    json.nextToken();
    return score(json);
  }

  private static @Nullable Score score(JsonParser json) throws IOException {
    JsonToken token = json.currentToken();
    if (token == JsonToken.VALUE_NUMBER_INT) {
      return Score.centipawns(json.getIntValue());
    }
    if (token == JsonToken.VALUE_NULL) {
      return null;
    }
    boolean isBound = json.getText().startsWith(BOUND);
    String text = json.getText().substring(isBound ? 1 : 0);
    Score.Unit kind =
        text.startsWith("+M")
            ? Score.Unit.MATING
            : text.startsWith("-M") ? Score.Unit.MATED : Score.Unit.CENTIPAWNS;
    boolean isMate = kind != Score.Unit.CENTIPAWNS;
    int value = NumberUtils.toInt(text.substring(isMate ? 2 : 0), Integer.MIN_VALUE);
    require(isMate ? value >= 0 : value != Integer.MIN_VALUE, "a score is malformed");
    return new Score(kind, value, isBound);
  }

  private static long nextNumber(JsonParser json) throws IOException {
    require(json.nextToken() == JsonToken.VALUE_NUMBER_INT, "a number is missing");
    return json.getLongValue();
  }

  static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
