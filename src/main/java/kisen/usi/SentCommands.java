package kisen.usi;

import java.nio.charset.Charset;
import java.util.List;

/** The last bytes that an engine was sent. One thread adds at a time, and any may read. */
final class SentCommands {
  private static final int KEPT_BYTES = 4096;

  private final byte[] buffer = new byte[4 * KEPT_BYTES];
  private int end;

  void add(byte[] bytes, int length) {
    if (length > 2 * KEPT_BYTES) {
      // The evidence would have no room for its middle anyway.
      end = 0;
      append(bytes, 0, KEPT_BYTES);
      append(bytes, length - KEPT_BYTES, KEPT_BYTES);
    } else {
      append(bytes, 0, length);
    }
  }

  private void append(byte[] bytes, int from, int length) {
    if (end + length > buffer.length) {
      System.arraycopy(buffer, end - KEPT_BYTES, buffer, 0, KEPT_BYTES);
      end = KEPT_BYTES;
    }
    System.arraycopy(bytes, from, buffer, end, length);
    end += length;
  }

  List<String> last(Charset charset) {
    return TextTail.COMMANDS.of(buffer, end, charset);
  }
}
