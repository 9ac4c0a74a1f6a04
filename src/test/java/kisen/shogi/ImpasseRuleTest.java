package kisen.shogi;

import static kisen.shogi.Ending.FALSE_DECLARATION;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The points and verdicts come from tsshogi 2.2.0, with one exception: it calls too few points a
 * draw under the 27-point rule, where servers and engines call the declaration false.
 */
class ImpasseRuleTest {
  private static final Map<String, String> BOARDS =
      Map.of(
          "sente", "+R+B1G1G3/4K1S2/1+P+P3+P+P+P/9/9/9/9/4k4/9 b",
          "sente in check", "+R+B1G1G3/2r1K1S2/1+P+P3+P+P+P/9/9/9/9/4k4/9 b",
          "sente with nine", "+R+B1G1G3/4K3r/1+P+P3+P+P+P/9/9/9/9/4k4/9 b",
          "gote", "9/4K4/9/9/9/9/+p+p+p3+p+p1/2s1k4/3g1g1+b+r w",
          "gote at odds", "9/4K4/9/9/9/9/+p+p+p3+p+p+p/2s1k1s2/3g1g3 w",
          "gote at odds with nine", "9/4K4/9/9/9/9/+p+p+p3+p+p1/2s1k1s2/3g1g3 w");

  @ParameterizedTest(name = "{0}, {2} points")
  @CsvSource({
    "sente, 5Prb2g3s4n4l8p, 23, FALSE_DECLARATION, FALSE_DECLARATION",
    "sente, 6Prb2g3s4n4l7p, 24, DRAWN_DECLARATION, FALSE_DECLARATION",
    "sente, 12Prb2g3s4n4lp, 30, DRAWN_DECLARATION, DECLARATION",
    "sente, 13Prb2g3s4n4l, 31, DECLARATION, DECLARATION",
    "sente, 9P, 27, DRAWN_DECLARATION, FALSE_DECLARATION",
    "sente in check, 13Pb2g3s4n4l, 31, FALSE_DECLARATION, FALSE_DECLARATION",
    "sente with nine, S13Pb2g3s4n4l, 31, FALSE_DECLARATION, FALSE_DECLARATION",
    "gote, RB2G3S4N4L8P5p, 23, FALSE_DECLARATION, FALSE_DECLARATION",
    "gote, RB2G3S4N4L7P6p, 24, DRAWN_DECLARATION, FALSE_DECLARATION",
    "gote, RB2G3S4N4LP12p, 30, DRAWN_DECLARATION, DECLARATION",
    "gote, RB2G3S4N4L13p, 31, DECLARATION, DECLARATION",
    "gote at odds, RB2G2S4N4L9P3p, 23, FALSE_DECLARATION, FALSE_DECLARATION",
    "gote at odds, RB2G2S4N4L6P6p, 26, DRAWN_DECLARATION, FALSE_DECLARATION",
    "gote at odds, RB2G2S4N4L5P7p, 27, DRAWN_DECLARATION, DECLARATION",
    "gote at odds, RB2G2S4N4LP11p, 31, DECLARATION, DECLARATION",
    "gote at odds with nine, 13p, 54, FALSE_DECLARATION, FALSE_DECLARATION"
  })
  void countsPointsAndCreditsOnlyGoteWithMissingPieces(
      String board, String hands, int points, Ending under24, Ending under27) {
    Position position = Sfen.parse(BOARDS.get(board) + " " + hands);

    assertThat(ImpasseRule.POINTS_24.declare(position)).isEqualTo(outcome(position, under24));
    assertThat(ImpasseRule.POINTS_27.declare(position)).isEqualTo(outcome(position, under27));
  }

  @ParameterizedTest
  @EnumSource(names = {"TRY", "OFF"})
  void declaringIsAFoulUnderTheOtherRules(ImpasseRule rule) {
    assertThat(rule.declare(Sfen.parse(BOARDS.get("sente") + " 13Prb2g3s4n4l")))
        .isEqualTo(Outcome.loss(Side.SENTE, FALSE_DECLARATION));
  }

  private static Outcome outcome(Position position, Ending ending) {
    return switch (ending) {
      case DECLARATION -> Outcome.win(position.sideToMove(), ending);
      case FALSE_DECLARATION -> Outcome.loss(position.sideToMove(), ending);
      default -> Outcome.draw(ending);
    };
  }
}
