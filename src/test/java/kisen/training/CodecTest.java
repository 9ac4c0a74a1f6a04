package kisen.training;

import static kisen.export.Samples.SENTE_WINS;
import static kisen.export.Samples.game;
import static kisen.export.Samples.ply;
import static kisen.training.KnownRecords.GAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import kisen.export.Samples;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.game.SearchInfo.Alternative;
import kisen.shogi.Ending;
import kisen.shogi.Move;
import kisen.shogi.Outcome;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.text.Bytes;
import kisen.training.TrainingReader.BadRecordException;
import kisen.training.TrainingRecord.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CodecTest {
  private static byte[] write(TrainingFormat format, GameRecord game, BitSet chosen, double scale) {
    var out = new Bytes();
    format.codec().write(new LabelledGame(game, chosen, scale), out);
    return out.toArray();
  }

  private static byte[] write(TrainingFormat format, GameRecord game) {
    return write(format, game, all(game), 1);
  }

  private static BitSet all(GameRecord game) {
    var all = new BitSet();
    all.set(0, game.plies().size());
    return all;
  }

  private static List<String> read(TrainingFormat format, byte[] data) throws IOException {
    var positions = new ArrayList<String>();
    var reader = new TrainingReader(format, new ByteArrayInputStream(data));
    for (TrainingRecord record = reader.next(); record != null; record = reader.next()) {
      for (Step step : record.steps()) {
        if (step.isLabelled()) {
          positions.add(describe(record.start(), step.move(), step.score(), record.winner()));
        }
        record.start().make(step.move());
      }
    }
    return positions;
  }

  private static String describe(Position position, int move, int score, Side winner) {
    return position.toString().replaceFirst("\\d+$", "")
        + Move.toUsi(move)
        + " "
        + score
        + " "
        + winner;
  }

  @ParameterizedTest
  @EnumSource
  void writesWhatItsOwnerWrites(TrainingFormat format) {
    assertThat(write(format, GAME))
        .asHexString()
        .isEqualToIgnoringCase(HexFormat.of().formatHex(KnownRecords.of(format)));
  }

  @ParameterizedTest
  @EnumSource
  void readsWhatItsOwnerWrites(TrainingFormat format) throws IOException {
    assertThat(read(format, KnownRecords.of(format)))
        .containsExactly(
            "lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 3c3d -30 SENTE",
            "lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL b - 8h2b+ 120 SENTE",
            "lnsgkgsnl/1r5+B1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL w B 3a2b -100 SENTE",
            "lnsgkg1nl/1r5s1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL b Bb B*5e 31997 SENTE");
  }

  @ParameterizedTest
  @CsvSource({
    "P*1a, 0x4080, 0x2880, 0x8050",
    "L*9i, 0x4150, 0x2950, 0x8080",
    "N*1i, 0x4188, 0x2988, 0x8108",
    "S*5e, 0x4228, 0x2A28, 0x81A8",
    "G*5e, 0x43A8, 0x2BA8, 0x8228",
    "B*5e, 0x42A8, 0x2AA8, 0x82A8",
    "R*5e, 0x4328, 0x2B28, 0x8328"
  })
  void eachFormatNumbersDropsInItsOwnWay(String usi, int yaneuraOu, int apery, int stoat) {
    assertThat(Arrays.stream(MoveCode.values()).map(code -> code.encode(Move.parse(usi))))
        .containsExactly(yaneuraOu, apery, stoat);
  }

  /** The game is longer than one hcpe3 record may be. */
  @ParameterizedTest
  @EnumSource
  void holdsJustTheChosenPositions(TrainingFormat format) throws IOException {
    var random = new Random(5);
    GameRecord game = Samples.randomGame(1, "startpos moves 2g2f", 600, random);
    while (game.plies().size() < 600) {
      game = Samples.randomGame(1, "startpos moves 2g2f", 600, random);
    }
    var chosen = new BitSet();
    var expected = new ArrayList<String>();
    Position position = game.opening().position();
    for (int i = 0; i < 600; i++) {
      Ply ply = game.plies().get(i);
      if (i > 2 && random.nextInt(10) > 0) {
        chosen.set(i);
        expected.add(describe(position, ply.move(), ply.info().score().value(), null));
      }
      position.make(ply.move());
    }

    byte[] data = write(format, game, chosen, 1);

    assertThat(read(format, data)).isEqualTo(expected);
    if (format == TrainingFormat.HCPE3) {
      assertThat(littleEndian(data).getShort(32)).isBetween((short) 500, (short) 513);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "RESIGNATION, GOTE, 02, 020100, 00",
    "REPETITION, , 04, 000001, 40",
    "MOVE_LIMIT, , 10, 000002, 40",
    "DRAWN_DECLARATION, , 00, 00000b, 40",
    "DECLARATION, SENTE, 09, 81000c, 80",
    "TRY, GOTE, 02, 02010d, 00"
  })
  void gamesSayHowTheyEnded(Ending ending, Side winner, String hcpe3, String pack, String spk) {
    GameRecord game =
        game("startpos", new Outcome(ending, winner), ply("7g7f", Score.centipawns(1)));

    assertThat(HexFormat.of().formatHex(write(TrainingFormat.HCPE3, game), 34, 35))
        .isEqualTo(hcpe3);
    assertThat(HexFormat.of().formatHex(write(TrainingFormat.PACK, game)))
        .isEqualTo("013b1e0100" + pack);
    assertThat(HexFormat.of().formatHex(write(TrainingFormat.SPK, game))).startsWith(spk);
  }

  @ParameterizedTest
  @CsvSource({
    "CENTIPAWNS, 100, 0.9, 90",
    "CENTIPAWNS, -25, 0.9, -23",
    "CENTIPAWNS, 25, 0.9, 23",
    "CENTIPAWNS, -99999, 1, -31000",
    "CENTIPAWNS, 1000000000, 100, 31000",
    "MATED, 4, 0.9, -31996"
  })
  void aScaleChangesCentipawnsAndNoMate(Score.Unit unit, int value, double scale, short label) {
    GameRecord game = game("startpos", SENTE_WINS, ply("7g7f", new Score(unit, value)));

    assertThat(littleEndian(write(TrainingFormat.PSV, game, all(game), scale)).getShort(32))
        .isEqualTo(label);
  }

  @Test
  void aPositionThatHcpe3LeavesOutHasItsScoreAndNoVisits() {
    var chosen = new BitSet();
    chosen.set(0);
    chosen.set(2);

    byte[] data = write(TrainingFormat.HCPE3, KnownRecords.GAME, chosen, 1);

    assertThat(HexFormat.of().formatHex(data, 46, 52)).isEqualTo("0a63" + "7800" + "0000");
  }

  /** YaneuraOu's scripts give these visits for 50, -50 and -400. */
  @Test
  void multiPvBecomesThePolicyOfHcpe3() {
    List<Alternative> others =
        List.of(other("2g2f", -50), other("7g7f", 0), other("1a1b", 40), other("9g9f", -400));
    var ply = new Ply(Move.parse("7g7f"), 0, 0, SearchInfo.of(Score.centipawns(50), others));

    ByteBuffer data = littleEndian(write(TrainingFormat.HCPE3, game("startpos", SENTE_WINS, ply)));

    assertThat(data.position(40).getChar()).isEqualTo((char) 3);
    for (int[] expected : new int[][] {{0x1E3B, 47_523}, {0x078E, 17_483}, {0x274D, 529}}) {
      assertThat((int) data.getChar()).isEqualTo(expected[0]);
      assertThat((int) data.getChar()).isCloseTo(expected[1], within(1));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aFileCutAtAnyByteIsTorn(TrainingFormat format) {
    byte[] whole = KnownRecords.of(format);
    int size = format.storesGames() ? whole.length : format.recordSize();
    for (int cut = 1; cut < size; cut++) {
      byte[] data = Arrays.copyOf(whole, size + cut);
      System.arraycopy(whole, 0, data, size, cut);

      assertThatThrownBy(() -> read(format, data))
          .hasMessage(format + " record 2, at byte " + size + ", is torn: the file ends within it");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "PSV, 34, 16, 3c3e cannot be played in lnsgkgsnl/",
    "PSV, 34, 7f, is no move",
    "PSV, 38, 02, the result is unknown",
    "PSV, 0, ff, a king is not on the board",
    "HCPE, 36, 03, the result is unknown",
    "HCPE3, 42, 17, 3c3f cannot be played",
    "HCPE3, 41, 09, more moves than any position",
    "PACK, 0, 02, the kind of start is unknown",
    "PACK, 47, 15, S*3d cannot be played",
    "SPK, 0, 82, the even start",
    "SPK, 0, c0, the result is unknown",
    "SPK, 18, 84, 0x84A8 is no move"
  })
  void saysWhatIsWrongWithARecord(TrainingFormat format, int offset, String value, String cause) {
    byte[] data = KnownRecords.of(format);
    data[offset] = HexFormat.of().parseHex(value)[0];

    assertThatThrownBy(() -> read(format, data))
        .hasMessageContainingAll("record 1, at byte 0, is illegal", cause);
  }

  @ParameterizedTest
  @EnumSource
  void zerosAreNoData(TrainingFormat format) {
    assertThatThrownBy(() -> read(format, new byte[4000]))
        .hasMessageContaining("record 1, at byte 0, is illegal");
  }

  @ParameterizedTest
  @EnumSource
  void damageIsReportedAndNeverCrashesTheReader(TrainingFormat format) throws IOException {
    var random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 500; i++) {
      byte[] data = KnownRecords.of(format);
      Arrays.fill(data, i % 20, i % 20 + i % 3 * 2, (byte) 0xFF);
      data[random.nextInt(data.length)] ^= (byte) (1 << random.nextInt(8));
      var reader = new TrainingReader(format, new ByteArrayInputStream(data));
      try {
        while (reader.skip()) {
          // A changed score is still legal.
        }
      } catch (BadRecordException e) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(250);
  }

  @Test
  void theBufferTakesManyRecordsInOneRead() throws IOException {
    var file = new ByteArrayInputStream(KnownRecords.of(TrainingFormat.PSV));

    new TrainingReader(TrainingFormat.PSV, TrainingReader.buffered(file)).skip();

    assertThat(file.available()).isZero();
  }

  private static Alternative other(String move, int score) {
    return new Alternative(Move.parse(move), Score.centipawns(score));
  }

  private static ByteBuffer littleEndian(byte[] data) {
    return ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN);
  }
}
