package kisen.usi;

import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.List;
import kisen.text.Printable;

/** How much of what went through a pipe is kept as the evidence of a fault. */
record TextTail(int maxLines, int maxChars) {
  static final TextTail COMMANDS = new TextTail(10, 4000);
  static final TextTail STDOUT = new TextTail(20, 2000);

  /** Room for a sanitizer's report, whose first line matters most. */
  static final TextTail STDERR = new TextTail(100, 8000);

  /** Returns the last lines that are not blank, escaped. A very long one loses its middle. */
  List<String> of(byte[] bytes, int length, Charset charset) {
    String[] all = new String(bytes, 0, Math.min(length, bytes.length), charset).split("\n");
    var kept = new ArrayDeque<String>();
    int room = maxChars;
    for (int i = all.length - 1; i >= 0 && kept.size() < maxLines; i--) {
      String line = Printable.bothEnds(Printable.output(all[i]), maxChars * 3 / 4);
      room -= line.length();
      if (room < 0) {
        break;
      } else if (!line.isEmpty()) {
        kept.addFirst(line);
      }
    }
    return List.copyOf(kept);
  }
}
