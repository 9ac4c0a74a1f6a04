package kisen.training;

import static kisen.export.Samples.ply;

import java.util.HexFormat;
import kisen.export.Samples;
import kisen.game.GameRecord;
import kisen.game.Score;

/**
 * One game in each format. cshogi packed the positions and moves, and YaneuraOu's scripts wrote the
 * pack. The spk was laid out by its description, and stoatformat reads it as this game.
 */
public final class KnownRecords {
  static final GameRecord GAME =
      Samples.game(
          "startpos moves 7g7f",
          Samples.SENTE_WINS,
          ply("3c3d", Score.centipawns(-30)),
          ply("8h2b+", Score.centipawns(120)),
          ply("3a2b", Score.centipawns(-100)),
          ply("B*5e", Score.mating(3)));

  private KnownRecords() {}

  public static byte[] of(TrainingFormat format) {
    String hex =
        switch (format) {
          case PSV ->
              "59a451220ceb67227e9653221caf447824c22b119e53121ceb6f223e9651220ce2ff150a0200ff00"
                  + "58a451220ceb67227e9693241caf447824c22b119e53121ceb6f223e9651220c78000aa303000100"
                  + "59a451220ceb57227e9693241caf447824c22b119e53121ceb6f222ca344181e9cff0a090400ff00"
                  + "58a451220ceb99889f0549385e89f0488457223ca72438d6df44584689303c9efd7ca84205000100";
          case HCPE ->
              "59a449210cd757217e8e4d212caf427814c2ab109e4d112cd75f213e8e49210ce2ff150a0100"
                  + "58a449210cd757217e8e8d222caf427814c2ab109e4d112cd75f213e8e49210c78000a630100"
                  + "59a449210cd767217e8e8d222caf427814c2ab109e4d112cd75f211c9342183e9cff0a090100"
                  + "58a449210cd756889f0345585e85f0288457213c9b2258aebf42382685307cbefd7ca82a0100";
          case HCPE3 ->
              "59a449210cd757217e8e4d212caf427814c2ab109e4d112cd75f213e8e49210c04000100150ae2ff"
                  + "0100150affff0a63780001000a63ffff0a099cff01000a09ffffa82afd7c0100a82affff";
          case PACK ->
              "0059a449210cd757217e8e4d212caf427814c2ab109e4d112cd75f213e8e49210c0200150ae2ff0a"
                  + "6378000a099cffa82afd7c810000";
          case SPK -> "8001001d0a331e1e004645780046276400a882fd7c00000000";
        };
    return HexFormat.of().parseHex(hex);
  }
}
