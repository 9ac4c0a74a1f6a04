package kisen.book;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import kisen.book.OpeningsConfig.BookFormat;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** The bytes of a record, in an encoding in which line ends are those of ASCII. */
record RecordText(InputStream bytes, Charset charset) {
  private static final int CHUNK_BYTES = 8192;

  /** A file that is ASCII this far has the usual encoding of its format. */
  private static final int MAX_HEAD_BYTES = 1 << 20;

  /** The detector is slow, and a folder has many files. */
  private static final int SAMPLE_BYTES = 96;

  private static final Charset WINDOWS_SHIFT_JIS = Charset.forName("windows-31j");

  /** Leaves it to the caller to close the file. */
  static RecordText of(InputStream file, BookFormat format) throws IOException {
    byte[] head = new byte[CHUNK_BYTES];
    int length = file.readNBytes(head, 0, head.length);
    ByteArrayInputStream sample = sample(head, length);
    while (sample.available() < SAMPLE_BYTES && length == head.length && length < MAX_HEAD_BYTES) {
      head = Arrays.copyOf(head, 2 * length);
      length += file.readNBytes(head, length, length);
      sample = sample(head, length);
    }
    Charset charset = charset(UniversalDetector.detectCharset(sample), format);
    InputStream bytes = new ByteArrayInputStream(head, 0, length);
    if (length == head.length) {
      bytes = new SequenceInputStream(bytes, CloseShieldInputStream.wrap(file));
    }
    if (!charset.name().startsWith("UTF-16")) {
      return new RecordText(bytes, charset);
    }
    var text = new InputStreamReader(bytes, charset);
    return new RecordText(
        ReaderInputStream.builder().setReader(text).setCharset(UTF_8).get(), UTF_8);
  }

  /** Leaves out ASCII, which tells nothing, but for what may be a character's second byte. */
  private static ByteArrayInputStream sample(byte[] head, int length) {
    byte[] sample = new byte[SAMPLE_BYTES];
    int count = 0;
    for (int i = 0; i < length && count < SAMPLE_BYTES; i++) {
      // The detector takes a byte order mark only from four bytes.
      if (head[i] < 0 || (i > 0 && head[i - 1] < 0) || (i < 4 && head[0] < 0)) {
        sample[count++] = head[i];
      }
    }
    return new ByteArrayInputStream(sample, 0, count);
  }

  /**
   * Takes the detector's answer if records come in that encoding, and else the format's own. It has
   * no answer for Shift_JIS with a Windows character such as 髙. It may call bare moves Latin in
   * Shift_JIS, and Cyrillic or Chinese in EUC-JP.
   */
  private static Charset charset(@Nullable String detected, BookFormat format) {
    boolean isJapanese = format == BookFormat.KIF || format == BookFormat.KI2;
    return switch (String.valueOf(detected)) {
      case "UTF-8", "UTF-16LE", "UTF-16BE", "EUC-JP" -> Charset.forName(detected);
      case "SHIFT_JIS" -> WINDOWS_SHIFT_JIS;
      case "IBM866", "GB18030" -> isJapanese ? Charset.forName("EUC-JP") : UTF_8;
      default -> isJapanese ? WINDOWS_SHIFT_JIS : UTF_8;
    };
  }
}
