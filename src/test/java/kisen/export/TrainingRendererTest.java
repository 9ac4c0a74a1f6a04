package kisen.export;

import static kisen.export.Samples.RUN;
import static kisen.export.Samples.SENTE_WINS;
import static kisen.export.Samples.game;
import static kisen.export.Samples.ply;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.shogi.Ending;
import kisen.shogi.Handicap;
import kisen.shogi.Outcome;
import kisen.shogi.Piece;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.PositionBuilder;
import kisen.shogi.Sfen;
import kisen.shogi.Side;
import kisen.text.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TrainingRendererTest {
  private static final Score LEVEL = Score.centipawns(0);

  private static byte[] render(TrainingFormat format, GameRecord... games) {
    var renderer = new TrainingRenderer(RUN, format);
    var out = new Bytes();
    for (GameRecord game : games) {
      renderer.render(game, out);
    }
    return out.toArray();
  }

  /** The vectors are from the tests of ShogiHome and cshogi, or from the formats' tables. */
  @ParameterizedTest
  @CsvSource({
    "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1,"
        + "58a451220ceb67227e9653221caf447824c22b119e53221ceb6f223e9651220c,"
        + "58a449210cd757217e8e4d212caf427814c2ab109e4d212cd75f213e8e49210c",
    "lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1,"
        + "59a451220cab44fc2ca744385e89f0488457223ca744385689f858468930bc7e,"
        + "59a449210c9742fc1c9b42585e85f0288457213c9b42582e85f8382685303c5e",
    "5g3/1+P1g1ks2/2p1pp1+P+L/3p2p2/1PP3s2/R8/B1NS1PP2/L4GS1K/2L4N1 w RB2NL7Pg 1,"
        + "0f1c264081c5294f717813f12001afe4801416832200fc7c0c00004028e5f1b9,"
        + "0f1c464082c3a636b1780bf1a000af6281120e832400fc7c0c00004018e3f3bb"
  })
  void packsTheKnownPositions(String sfen, String psv, String hcp) {
    for (TrainingFormat format : TrainingFormat.values()) {
      PositionPacker packer = format.packer();
      var out = new Bytes();
      packer.start(Sfen.parse(sfen));
      packer.write(out);

      assertThat(HexFormat.of().formatHex(out.array(), 0, out.length()))
          .isEqualTo(format == TrainingFormat.PSV ? psv : hcp);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "PSV, 7800 3b1e 0100 0100, e886 0aa3 0300 0100, 0483 a842 0600 ff00",
    "HCPE, 7800 3b1e 0100, e886 0a63 0100, 0483 a82a 0100"
  })
  void givesScoreMoveAndResult(TrainingFormat format, String first, String third, String last) {
    byte[] data =
        render(
            format,
            game(
                "startpos",
                SENTE_WINS,
                ply("7g7f", Score.centipawns(120)),
                ply("3c3d", null),
                ply("8h2b+", Score.centipawns(-99_999)),
                ply("3a2b", null),
                ply("2g2f", null),
                ply("B*5e", Score.mated(4))));

    int size = format.size();
    assertThat(data).hasSize(3 * size);
    List<String> expected = List.of(first, third, last);
    for (int i = 0; i < 3; i++) {
      assertThat(HexFormat.of().formatHex(data, i * size + 32, (i + 1) * size))
          .isEqualTo(expected.get(i).replace(" ", ""));
    }
  }

  @Test
  void leavesOutBookMovesFaultsAndRepeats() {
    String opening = "startpos moves 7g7f";
    GameRecord good = game(opening, SENTE_WINS, ply("3c3d", LEVEL));
    GameRecord late =
        game(opening, Outcome.win(Side.SENTE, Ending.TIME_FORFEIT), ply("3c3d", LEVEL));

    assertThat(render(TrainingFormat.PSV, late)).isEmpty();
    assertThat(render(TrainingFormat.PSV, late, good, good)).hasSize(40);
  }

  @ParameterizedTest
  @EnumSource(TrainingFormat.class)
  void everyPositionUnpacksToItself(TrainingFormat format) {
    var random = new Random(2);
    for (Handicap handicap : Handicap.values()) {
      GameRecord game = Samples.randomGame(1, handicap.sfen(), 400, random);
      var data = ByteBuffer.wrap(render(format, game)).order(ByteOrder.LITTLE_ENDIAN);
      Position position = game.opening().position();
      for (Ply ply : game.plies()) {
        int at = data.position();
        var unpacker = new Unpacker(BitSet.valueOf(data.slice(at, 32)), format);

        assertThat(unpacker.position(position.moveNumber())).hasToString(position.toString());
        assertThat((int) data.getShort(at + 32)).isEqualTo(ply.info().score().value());
        data.position(at + format.size());
        position.make(ply.move());
      }
      assertThat(data.hasRemaining()).isFalse();
    }
  }

  /** Reads a position bit by bit, as the formats' own programs do. */
  private static final class Unpacker {
    private static final List<PieceType> TYPES =
        List.of(
            PieceType.PAWN,
            PieceType.LANCE,
            PieceType.KNIGHT,
            PieceType.SILVER,
            PieceType.GOLD,
            PieceType.BISHOP,
            PieceType.ROOK);

    private final BitSet bits;
    private final boolean psv;
    private int next;

    Unpacker(BitSet bits, TrainingFormat format) {
      this.bits = bits;
      psv = format == TrainingFormat.PSV;
    }

    Position position(int moveNumber) {
      var builder = new PositionBuilder();
      Side toMove = side(take(1));
      List<Integer> kings = List.of(take(7), take(7));
      for (int square = 0; square < 81; square++) {
        if (kings.contains(square)) {
          builder.put(new Piece(side(kings.indexOf(square)), PieceType.KING), square);
        } else if (take(1) == 1) {
          builder.put(onBoard(), square);
        }
      }
      String held =
          psv ? "00 1000 1010 1100 1110 111100 111110" : "00 1000 1100 1010 1110 111110 111111";
      for (PieceType type; next < 256 && (type = match(held)) != null; ) {
        builder.addToHand(new Piece(side(take(1)), type), 1);
      }
      return builder.build(toMove, moveNumber);
    }

    private Piece onBoard() {
      PieceType type =
          match(psv ? "0 100 101 110 1110 11110 11111" : "0 100 110 101 1110 11110 11111");
      if (type == PieceType.GOLD) {
        return new Piece(side(take(1)), type);
      }
      int first = take(1);
      int second = take(1);
      return new Piece(
          side(psv ? second : first), (psv ? first : second) == 1 ? type.promoted() : type);
    }

    /** Returns the type whose code comes next, or null where the pieces out of play start. */
    private PieceType match(String codes) {
      var ahead = new StringBuilder();
      for (int i = 0; i < 6; i++) {
        ahead.append(bits.get(next + i) ? '1' : '0');
      }
      List<String> list = List.of(codes.split(" "));
      for (String code : list) {
        if (ahead.indexOf(code) == 0) {
          next += code.length();
          return TYPES.get(list.indexOf(code));
        }
      }
      return null;
    }

    private int take(int count) {
      int value = 0;
      for (int i = 0; i < count; i++) {
        value |= bits.get(next++) ? 1 << i : 0;
      }
      return value;
    }

    private static Side side(int bit) {
      return bit == 0 ? Side.SENTE : Side.GOTE;
    }
  }
}
