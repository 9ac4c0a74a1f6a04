package kisen.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Random;
import kisen.export.Samples;
import kisen.game.Ply;
import kisen.shogi.Handicap;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import kisen.text.Bytes;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PositionCodeTest {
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
  void packsAndUnpacksTheKnownPositions(String sfen, String psv, String hcp) throws IOException {
    for (PositionCode code : PositionCode.values()) {
      byte[] known = HexFormat.of().parseHex(code == PositionCode.HCP ? hcp : psv);
      var packer = new PositionPacker(code);
      var out = new Bytes();
      packer.start(Sfen.parse(sfen));
      packer.write(out);

      assertThat(out.toArray()).isEqualTo(known);
      assertThat(unpack(new PositionUnpacker(code), known, 1)).hasToString(sfen);
    }
  }

  @ParameterizedTest
  @EnumSource(PositionCode.class)
  void everyPositionOfAGameUnpacksToItself(PositionCode code) throws IOException {
    var random = new Random(2);
    var packer = new PositionPacker(code);
    var unpacker = new PositionUnpacker(code);
    var out = new Bytes();
    for (Handicap handicap : Handicap.values()) {
      Position position = Sfen.parse(handicap.sfen());
      packer.start(position);
      for (Ply ply : Samples.randomGame(1, handicap.sfen(), 400, random).plies()) {
        packer.make(ply.move());
        out.clear();
        packer.write(out);

        assertThat(unpack(unpacker, out.toArray(), position.moveNumber()))
            .hasToString(position.toString());
      }
    }
  }

  private static Position unpack(PositionUnpacker unpacker, byte[] bytes, int moveNumber)
      throws IOException {
    unpacker.read(new RecordInput(new ByteArrayInputStream(bytes)));
    return unpacker.position(moveNumber);
  }
}
