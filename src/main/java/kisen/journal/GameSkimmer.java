package kisen.journal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.game.SearchInfo;
import kisen.shogi.Move;
import org.jspecify.annotations.Nullable;

/**
 * Reads a game's line several times as fast as {@link JournalEntry#parse}: of each ply it takes
 * only the move, which it trusts to be legal. Any line that looks unusual is parsed in full.
 */
final class GameSkimmer {
  private static final String START = "{\"type\":\"game\",";
  private static final String PLIES = ",\"plies\":[";
  private static final String END = "]]}";

  private GameSkimmer() {}

  static JournalEntry.Content parse(byte[] line) {
    try {
      GameRecord game = skim(line);
      return game != null ? new JournalEntry.Played(game) : JournalEntry.parse(line);
    } catch (IOException | IllegalArgumentException | DateTimeException e) {
      return JournalEntry.parse(line);
    }
  }

  private static @Nullable GameRecord skim(byte[] line) throws IOException {
    // A String is searched with vector instructions, and an array of bytes is not.
    String text = new String(line, ISO_8859_1);
    int key = text.startsWith(START) && text.endsWith(END) ? text.indexOf(PLIES) : -1;
    // A brace or a zero may mean that the end of another line has been joined on.
    if (key < 0 || text.indexOf('{', key) >= 0 || text.indexOf(0, key) >= 0) {
      return null;
    }
    int first = key + PLIES.length();
    List<Ply> plies = new ArrayList<>(128);
    for (int at = first; at >= 0; at = text.indexOf('[', at + 1)) {
      // A ply's alternatives are an array too, but follow no other.
      if (at == first || line[at - 2] == ']') {
        int end = text.startsWith("[\"", at) ? text.indexOf('"', at + 2) : -1;
        int move = end < 0 ? Move.NONE : Move.parse(line, at + 2, end);
        if (move == Move.NONE) {
          return null;
        }
        plies.add(new Ply(move, 0, 0, SearchInfo.NONE));
      }
    }
    byte[] withoutPlies = Arrays.copyOf(line, first + 2);
    withoutPlies[first] = ']';
    withoutPlies[first + 1] = '}';
    return JsonRecordReader.MAPPER
        .readValue(withoutPlies, GameLine.class)
        .toUncheckedGame()
        .withPlies(plies);
  }
}
