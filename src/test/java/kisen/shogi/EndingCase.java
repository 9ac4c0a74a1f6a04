package kisen.shogi;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;

/** A game of endings.json, which ends exactly at the last of its replies. */
public record EndingCase(
    String description, String sfen, String moves, String result, String reason, String verified) {
  public static List<EndingCase> all() throws IOException {
    try (var json = EndingCase.class.getResourceAsStream("/rules/endings.json")) {
      return List.of(new ObjectMapper().readValue(json, EndingCase[].class));
    }
  }

  /** Returns what follows each {@code bestmove}: a move, {@code win} or {@code resign}. */
  public List<String> replies() {
    return List.of(moves.split(" "));
  }

  public Outcome outcome() {
    Ending ending =
        switch (reason) {
          case "checkmate" -> Ending.MATE;
          case "no-legal-move" -> Ending.NO_LEGAL_MOVE;
          case "repetition" -> Ending.REPETITION;
          case "perpetual-check" -> Ending.PERPETUAL_CHECK;
          case "declaration" -> Ending.DECLARATION;
          case "false-declaration" -> Ending.FALSE_DECLARATION;
          case "illegal-move" -> Ending.ILLEGAL_MOVE;
          case "resignation" -> Ending.RESIGNATION;
          default -> throw new IllegalArgumentException(reason);
        };
    return switch (result) {
      case "1-0" -> Outcome.win(Side.SENTE, ending);
      case "0-1" -> Outcome.win(Side.GOTE, ending);
      default -> Outcome.draw(ending);
    };
  }

  @Override
  public String toString() {
    return description;
  }
}
