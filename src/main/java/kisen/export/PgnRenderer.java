package kisen.export;

import java.util.List;
import kisen.book.Opening;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.notation.WesternNames;
import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import kisen.text.Bytes;
import org.jspecify.annotations.Nullable;

/** Writes games as PGN: tags, an empty line, moves and another empty line. */
final class PgnRenderer implements Renderer {
  private static final int BARE_MOVES_PER_LINE = 12;

  private final PgnOptions options;
  private final PgnTags tags;
  private final PgnComments comments;
  private final byte[] moveText = new byte[Move.MAX_TEXT_LENGTH];

  PgnRenderer(RunHeading run, PgnOptions options) {
    this.options = options;
    tags = new PgnTags(run, options);
    comments = new PgnComments(options);
  }

  @Override
  public Layout layout() {
    return new Layout("[Event ", "(^| )(1-0|0-1|1/2-1/2|\\*)\\R+", "\n\n", "", 1);
  }

  @Override
  public void render(GameRecord played, Bytes out) {
    GameRecord game = options.forWorker() ? fromOpeningsEnd(played) : played;
    tags.write(game, out);
    out.put('\n');
    if (options.forWorker()) {
      // A worker takes the first result in the text, and to it the star of a drop is one.
      out.put('{').put(game.outcome().result()).put("}\n");
    }
    writeMoves(game, out);
    out.put(game.outcome().result()).put("\n\n");
  }

  /** A server's scripts take the first scored move for that of the side to move in the FEN. */
  private static GameRecord fromOpeningsEnd(GameRecord game) {
    var opening = new Opening(Sfen.format(game.opening().position()), List.of());
    return new GameRecord(
        game.pairing(),
        opening,
        game.start(),
        game.duration(),
        game.plies(),
        game.outcome(),
        game.note());
  }

  private void writeMoves(GameRecord game, Bytes out) {
    Position position = options.western() ? Sfen.parse(game.opening().sfen()) : null;
    List<Integer> book = game.opening().moves();
    List<Ply> plies = game.plies();
    for (int i = 0, count = book.size() + plies.size(); i < count; i++) {
      Ply ply = i < book.size() ? null : plies.get(i - book.size());
      writeMove(ply == null ? book.get(i) : ply.move(), position, out);
      if (options.minimal()) {
        if ((i + 1) % BARE_MOVES_PER_LINE == 0) {
          out.put('\n');
        }
      } else if (ply == null) {
        out.put("{book}\n");
      } else {
        comments.writeSearch(ply, out.put('{'));
        if (i == count - 1) {
          comments.writeEnding(game, out.put(", "));
        }
        out.put('}').put('\n');
      }
    }
    // A worker would read the words of a comment that follows no move as moves.
    if (plies.isEmpty() && !options.minimal() && !options.forWorker()) {
      comments.writeEnding(game, out.put('{'));
      out.put("}\n");
    }
  }

  /** Only Western names need the position, so only they pay for following it. */
  private void writeMove(int move, @Nullable Position position, Bytes out) {
    if (position == null) {
      out.put(moveText, 0, Move.write(move, moveText, 0));
    } else {
      out.put(WesternNames.of(position, move));
      position.make(move);
    }
    out.put(' ');
  }
}
