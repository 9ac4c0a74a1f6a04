package kisen.book;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import kisen.shogi.Handicap;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import org.jspecify.annotations.Nullable;

/** The start positions that KIF and JKF records give by name. */
final class NamedStarts {
  /** kisen writes no name for this one, since few programs read any. */
  private static final String LEFT_SEVEN_PIECES =
      "2sgkg3/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1";

  /** These positions are never changed, so that any thread may copy them. */
  private static final Map<String, Position> BY_KIF_NAME = new HashMap<>();

  static {
    for (Handicap handicap : Handicap.values()) {
      BY_KIF_NAME.put(handicap.japaneseName(), Sfen.parse(handicap.sfen()));
    }
    BY_KIF_NAME.put("飛落ち", Sfen.parse(Handicap.ROOK.sfen()));
    BY_KIF_NAME.put("右七枚落ち", Sfen.parse(Handicap.SEVEN_PIECES.sfen()));
    BY_KIF_NAME.put("左七枚落ち", Sfen.parse(LEFT_SEVEN_PIECES));
  }

  private NamedStarts() {}

  static Position even() {
    return Objects.requireNonNull(ofKif(Handicap.EVEN.japaneseName()));
  }

  /** Returns the position that follows 手合割, or null if the name is unknown. */
  static @Nullable Position ofKif(String name) {
    Position start = BY_KIF_NAME.get(name.endsWith("落") ? name + "ち" : name);
    return start == null ? null : start.copy();
  }

  /** Returns the position of a "preset", or null if it is unknown. */
  static @Nullable Position ofJkf(String preset) {
    return ofKif(
        switch (preset) {
          case "HIRATE" -> "平手";
          case "KY" -> "香落ち";
          case "KY_R" -> "右香落ち";
          case "KA" -> "角落ち";
          case "HI" -> "飛車落ち";
          case "HIKY" -> "飛香落ち";
          case "2" -> "二枚落ち";
          case "4" -> "四枚落ち";
          case "5" -> "五枚落ち";
          case "5_L" -> "左五枚落ち";
          case "6" -> "六枚落ち";
          case "7_L" -> "左七枚落ち";
          case "7_R" -> "右七枚落ち";
          case "8" -> "八枚落ち";
          case "10" -> "十枚落ち";
          default -> "";
        });
  }
}
