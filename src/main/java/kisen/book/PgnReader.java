package kisen.book;

import static kisen.book.RecordParser.quoted;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.book.OpeningsConfig.BookFormat;
import kisen.shogi.Ending;
import kisen.shogi.ImpasseRule;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Outcome;
import kisen.shogi.Position;
import kisen.shogi.Referee;
import kisen.shogi.Sfen;
import org.jspecify.annotations.Nullable;

/** Reads the whole games of one PGN file, and holds only one at a time. */
public final class PgnReader implements PgnScanner.PgnListener {
  private static final Pattern TAG =
      Pattern.compile("\\[\\s*+(\\w++)\\s*+\"((?:[^\"\\\\]++|\\\\.)*+)\"\\s*+]");
  private static final Pattern ESCAPE = Pattern.compile("\\\\([\"\\\\])");

  /** Once a move's comment is so long, its further lines are dropped. */
  private static final int MAX_COMMENT_LENGTH = 20_000;

  private final PgnScanner scanner = new PgnScanner(this);
  private final RecordLineCursor lines;
  private final Consumer<PgnGame> games;

  private final Map<String, String> tags = new HashMap<>();
  private final List<Integer> moves = new ArrayList<>();
  private final List<String> comments = new ArrayList<>();
  private String comment = "";
  private @Nullable Position start;
  private String sfen = "";
  private @Nullable Referee referee;
  private @Nullable Outcome byRules;

  public PgnReader(InputStream in, Consumer<PgnGame> games) throws IOException {
    lines = new RecordLineCursor(RecordText.of(in, BookFormat.PGN));
    this.games = games;
  }

  /**
   * Hands on each game.
   *
   * @throws InvalidPositionException for any fault, which lies at {@link #lineNumber}
   */
  public void read() throws IOException {
    while (lines.advance()) {
      String line = lines.text(lines.length());
      if (line.indexOf('\0') >= 0) {
        throw new InvalidPositionException("this is not text");
      }
      if (!line.isEmpty()) {
        scanner.read(line);
      }
    }
    scanner.requireClosed();
    if (!tags.isEmpty() || !moves.isEmpty()) {
      throw new InvalidPositionException("the file ends before the game's result");
    }
  }

  public long lineNumber() {
    return lines.number();
  }

  @Override
  public void tags(String line) {
    scanner.requireClosed();
    for (Matcher tag = TAG.matcher(line); tag.find(); ) {
      String earlier = tags.put(tag.group(1), ESCAPE.matcher(tag.group(2)).replaceAll("$1"));
      if (earlier != null || !moves.isEmpty()) {
        throw new InvalidPositionException("a game begins before the last one has its result");
      }
    }
    start = PgnParser.fenIn(line, start);
    comment = "";
  }

  @Override
  public void move(String name) {
    if (byRules != null) {
      throw new InvalidPositionException(quoted(name) + " follows the end of the game");
    }
    int move = PgnScanner.parseMove(referee().position(), name);
    byRules = referee().play(move);
    if (byRules != null && byRules.ending() == Ending.ILLEGAL_MOVE) {
      throw new InvalidPositionException(quoted(name) + " is no legal move here");
    }
    moves.add(move);
    endComment();
  }

  @Override
  public void comment(String line, int from, int to) {
    if (comment.length() < MAX_COMMENT_LENGTH) {
      String part = line.substring(from, to).strip();
      comment = comment.isEmpty() ? part : comment + " " + part;
    }
  }

  /** A worker may have taken the star of a drop for the result, but it leaves the tag alone. */
  @Override
  public void result(String last) {
    String result = last.equals("*") ? tags.getOrDefault("Result", last) : last;
    String tagged = tags.getOrDefault("Result", result);
    if (!tagged.equals(result) && !tagged.equals("*")) {
      throw new InvalidPositionException(
          "the result is " + result + ", but its tag says " + quoted(tagged));
    }
    if (byRules != null && !result.equals("*") && !result.equals(byRules.result())) {
      throw new InvalidPositionException(
          "the result is " + quoted(result) + ", but the last move makes it " + byRules.result());
    }
    referee();
    endComment();
    games.accept(
        new PgnGame(
            Map.copyOf(tags), sfen, List.copyOf(moves), List.copyOf(comments), result, byRules));
    tags.clear();
    moves.clear();
    comments.clear();
    start = null;
    referee = null;
    byRules = null;
  }

  private void endComment() {
    comments.add(comment);
    comment = "";
  }

  private Referee referee() {
    if (referee == null) {
      Position position = start != null ? start : NamedStarts.even();
      sfen = Sfen.format(position);
      referee = new Referee(position, ImpasseRule.OFF);
    }
    return referee;
  }
}
