package kisen.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Reads a small file that a person has written, in UTF-8 or as a byte order mark says. */
public final class TypedFile {
  private static final int MAX_BYTES = 1 << 20;

  private TypedFile() {}

  /** Returns the text, with U+FFFD for any bytes that are none. */
  public static String read(Path file) throws IOException {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setPath(file)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new IOException("it is larger than 1 MB");
      }
      return new String(bytes, charset);
    }
  }
}
