package kisen.book;

import java.util.List;
import java.util.Map;
import kisen.shogi.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * A whole game of a PGN file.
 *
 * @param sfen the position before the moves, which are legal
 * @param comments what stands before the first move, and then after each
 * @param result {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} or {@code *}
 * @param byRules how the last move ended the game, if it did
 */
public record PgnGame(
    Map<String, String> tags,
    String sfen,
    List<Integer> moves,
    List<String> comments,
    String result,
    @Nullable Outcome byRules) {}
