package kisen.check;

import java.util.List;

/** The positions that engines are tried on. Each has all 40 pieces, as some evaluations demand. */
final class TestPositions {
  /** A position and what is special about it. */
  record Named(String name, String sfen) {}

  /** Quiet, and in no opening book. */
  static final String MIDDLE_GAME =
      "lnsg2gnl/3k1r1b1/p1p2sp1p/1p1ppp1p1/2P3P2/3P1P3/PPG1PK1PP/LB1S1R2L/1NS3GN1 b - 41";

  static final List<Named> HARD =
      List.of(
          new Named(
              "in check", "lnsgkgsnl/1r5b1/pppppp+Bpp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL w - 4"),
          new Named("in double check", "8k/4r4/9/9/9/9/R4n3/5G3/4K4 b GP2b2g4s3n4l17p 1"),
          new Named("a pawn drop would mate", "7nk/9/7G1/9/9/9/9/9/4K4 b P2r2b3g4s3n4l17p 1"),
          new Named(
              "a second pawn on a file would check",
              "4k4/9/4G4/9/9/9/4P4/9/4K4 b P2r2b3g4s4n4l16p 1"),
          new Named("a knight is pinned", "4r2lk/7pp/9/4N4/9/9/9/9/4K4 b r2b4g4s3n3l16p 1"),
          new Named("593 legal moves", "R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1"),
          new Named("one point short of a declaration", declaration("4Prbg3s2n2l9p")));

  static final String MATED = "4k4/4G4/4P4/9/9/9/9/9/4K4 w 2r2b3g4s4n4l17p 1";

  /** Sente has exactly the 28 points that win. */
  static final String DECLARATION = declaration("5Prbg3s2n2l8p");

  private TestPositions() {}

  private static String declaration(String pawnsAndGotesHand) {
    return "+R+B1G1G3/4K1S2/1+P+P3+P+P+P/9/9/9/9/4k4/9 b G2N2L" + pawnsAndGotesHand + " 1";
  }
}
