package kisen.journal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.shogi.Move;

/** Writes a game's line. {@link GameReader} reads it back. */
final class GameWriter {
  private final JsonGenerator json;
  private final byte[] moveText = new byte[Move.MAX_TEXT_LENGTH];

  GameWriter(JsonGenerator json) {
    this.json = json;
  }

  void writeFields(GameRecord game) throws IOException {
    json.writeNumberField("number", game.pairing().number());
    json.writeNumberField("round", game.pairing().round());
    json.writeNumberField("sente", game.pairing().sente());
    json.writeNumberField("gote", game.pairing().gote());
    json.writeStringField("result", game.outcome().result());
    json.writeStringField("ending", game.outcome().ending().name());
    json.writeStringField("note", game.note());
    json.writeNumberField("start", game.start().toInstant().toEpochMilli());
    json.writeNumberField("zone", game.start().getOffset().getTotalSeconds());
    json.writeNumberField("duration", game.duration().toMillis());
    json.writeStringField("sfen", game.opening().sfen());
    json.writeArrayFieldStart("book");
    for (int move : game.opening().moves()) {
      writeMove(move);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("plies");
    for (Ply ply : game.plies()) {
      writePly(ply);
    }
    json.writeEndArray();
  }

  private void writePly(Ply ply) throws IOException {
    SearchInfo info = ply.info();
    json.writeStartArray();
    writeMove(ply.move());
    json.writeNumber(ply.spentMicros());
    json.writeNumber(ply.leftMillis());
    Score score = info.score();
    if (score == null) {
      json.writeNull();
    } else if (score.kind() == Score.Kind.CENTIPAWNS && score.isBound()) {
      json.writeString("~" + score.value());
    } else if (score.kind() == Score.Kind.CENTIPAWNS) {
      json.writeNumber(score.value());
    } else {
      json.writeString(
          (score.isBound() ? "~" : "")
              + (score.kind() == Score.Kind.MATING ? "+M" : "-M")
              + score.value());
    }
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
    json.writeEndArray();
  }

  private void writeMove(int move) throws IOException {
    json.writeRawUTF8String(moveText, 0, Move.write(move, moveText, 0));
  }
}
