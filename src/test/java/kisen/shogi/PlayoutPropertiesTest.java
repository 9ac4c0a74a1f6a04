package kisen.shogi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import kisen.fixtures.FixtureStore;
import org.junit.jupiter.api.Test;

/** What must hold in every position of seeded random games, from every named start. */
class PlayoutPropertiesTest {
  private static final int PLIES = 300;

  /** Every move that USI can spell: between any two squares, promoting or not, and every drop. */
  private static final int[] ENCODABLE = encodableMoves();

  @Test
  void anSfenReadsBackToTheSamePositionAndHash() {
    inEveryPosition(
        position -> {
          Position fresh = Sfen.parse(Sfen.format(position));
          assertThat(Sfen.format(fresh)).isEqualTo(Sfen.format(position));
          assertThat(fresh.hash()).as("%s", position).isEqualTo(position.hash());
          assertThat(fresh.legalMoves()).as("%s", position).isEqualTo(position.legalMoves());
        });
  }

  @Test
  void differentPositionsHaveDifferentHashes() {
    var seen = new HashMap<Long, String>();
    inEveryPosition(
        position -> {
          String unnumbered = Sfen.format(position).replaceFirst("\\d+$", "");
          assertThat(seen.computeIfAbsent(position.hash(), h -> unnumbered)).isEqualTo(unnumbered);
        });
  }

  @Test
  void flippingTheColoursFlipsTheMoves() {
    inEveryPosition(
        position -> {
          int[] flipped = Arrays.stream(position.legalMoves()).map(move -> flip(move)).toArray();
          assertThat(sorted(flip(position).legalMoves()))
              .as("%s", position)
              .isEqualTo(sorted(flipped));
        });
  }

  @Test
  void noPieceAppearsOrVanishes() {
    for (Handicap start : Handicap.values()) {
      Map<PieceType, Integer> pieces = census(Sfen.parse(start.sfen()));
      playOut(start, position -> assertThat(census(position)).as("%s", position).isEqualTo(pieces));
    }
  }

  @Test
  void undoRetracesAWholeGame() {
    var sfens = new ArrayList<String>();
    Position position = playOut(Handicap.EVEN, reached -> sfens.add(Sfen.format(reached)));
    for (int ply = sfens.size() - 2; ply >= 0; ply--) {
      position.undo();
      assertThat(Sfen.format(position)).isEqualTo(sfens.get(ply));
    }
    assertThat(position.hash()).isEqualTo(Position.start().hash());
  }

  @Test
  void theQuickTestsAgreeWithTheGenerator() {
    inEveryPosition(PlayoutPropertiesTest::assertQuickTestsAgree);
    FixtureStore.builtIn().stream()
        .flatMap(file -> file.cases().stream())
        .forEach(fixture -> assertQuickTestsAgree(Sfen.parse(fixture.sfen())));
  }

  @Test
  void everyEncodableMoveReadsBackFromItsText() {
    assertThat(Arrays.stream(ENCODABLE).mapToObj(Move::toUsi).mapToInt(Move::parse).toArray())
        .hasSize(81 * 80 * 2 + 81 * 7)
        .isEqualTo(ENCODABLE);
  }

  private static void assertQuickTestsAgree(Position position) {
    int[] generated = sorted(position.legalMoves());
    int[] accepted = Arrays.stream(ENCODABLE).filter(position::isLegal).toArray();

    assertThat(accepted).as("%s", position).isEqualTo(generated);
    assertThat(position.hasLegalMove()).as("%s", position).isEqualTo(generated.length > 0);
    assertThat(Perft.count(position, 1)).as("%s", position).isEqualTo(generated.length);
  }

  private static void inEveryPosition(Consumer<Position> property) {
    for (Handicap start : Handicap.values()) {
      playOut(start, property);
    }
  }

  private static Position playOut(Handicap start, Consumer<Position> property) {
    var random = new Random(start.ordinal());
    Position position = Sfen.parse(start.sfen());
    property.accept(position);
    for (int ply = 0; ply < PLIES && position.hasLegalMove(); ply++) {
      int[] moves = sorted(position.legalMoves());
      position.make(moves[random.nextInt(moves.length)]);
      property.accept(position);
    }
    return position;
  }

  private static int[] encodableMoves() {
    IntStream.Builder moves = IntStream.builder();
    for (int to = 0; to < Square.COUNT; to++) {
      for (int from = 0; from < Square.COUNT; from++) {
        if (from != to) {
          moves.add(Move.of(from, to, false)).add(Move.of(from, to, true));
        }
      }
      for (PieceType type : PieceType.IN_HAND) {
        moves.add(Move.drop(type, to));
      }
    }
    return moves.build().sorted().toArray();
  }

  private static Map<PieceType, Integer> census(Position position) {
    var counts = new EnumMap<PieceType, Integer>(PieceType.class);
    for (PieceType type : PieceType.IN_HAND) {
      counts.put(type, position.inHand(Side.SENTE, type) + position.inHand(Side.GOTE, type));
    }
    for (int square = 0; square < Square.COUNT; square++) {
      Piece piece = position.pieceAt(square);
      if (piece != null) {
        counts.merge(piece.type().unpromoted(), 1, Integer::sum);
      }
    }
    return counts;
  }

  private static Position flip(Position position) {
    var builder = new PositionBuilder();
    for (int square = 0; square < Square.COUNT; square++) {
      Piece piece = position.pieceAt(square);
      if (piece != null) {
        builder.put(new Piece(piece.side().opponent(), piece.type()), opposite(square));
      }
    }
    for (Side side : Side.values()) {
      for (PieceType type : PieceType.IN_HAND) {
        builder.addToHand(new Piece(side.opponent(), type), position.inHand(side, type));
      }
    }
    return builder.build(position.sideToMove().opponent(), position.moveNumber());
  }

  private static int flip(int move) {
    int to = opposite(Move.to(move));
    return Move.isDrop(move)
        ? Move.drop(Move.dropped(move), to)
        : Move.of(opposite(Move.from(move)), to, Move.isPromotion(move));
  }

  private static int opposite(int square) {
    return Square.COUNT - 1 - square;
  }

  private static int[] sorted(int[] moves) {
    return Arrays.stream(moves).sorted().toArray();
  }
}
