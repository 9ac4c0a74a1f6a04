package kisen.book;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import kisen.book.OpeningsConfig.BookFormat;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** The bytes of a record, in an encoding in which line ends are those of ASCII. */
record RecordText(InputStream bytes, Charset charset) {
  private static final int HEAD_BYTES = 8192;

  /** The detector is slow, and a folder has many files. Plain ASCII would tell it nothing. */
  private static final int SAMPLE_BYTES = 96;

  private static final Charset WINDOWS_SHIFT_JIS = Charset.forName("windows-31j");

  static RecordText of(InputStream file, BookFormat format) throws IOException {
    byte[] head = new byte[HEAD_BYTES];
    int length = file.readNBytes(head, 0, HEAD_BYTES);
    Charset charset = charset(UniversalDetector.detectCharset(sample(head, length)), format);
    InputStream bytes = new ByteArrayInputStream(head, 0, length);
    if (length == HEAD_BYTES) {
      bytes = new SequenceInputStream(bytes, file);
    }
    if (!charset.name().startsWith("UTF-16")) {
      return new RecordText(bytes, charset);
    }
    var text = new InputStreamReader(bytes, charset);
    return new RecordText(
        ReaderInputStream.builder().setReader(text).setCharset(UTF_8).get(), UTF_8);
  }

  private static InputStream sample(byte[] head, int length) {
    int start = 0;
    while (start < length && head[start] >= 0) {
      start++;
    }
    return new ByteArrayInputStream(head, start, Math.min(SAMPLE_BYTES, length - start));
  }

  /**
   * Takes the detector's answer if records come in that encoding, and else the format's own. It has
   * no answer for Shift_JIS with a Windows character such as 髙, and may call bare moves Latin.
   */
  private static Charset charset(@Nullable String detected, BookFormat format) {
    return switch (String.valueOf(detected)) {
      case "UTF-8", "UTF-16LE", "UTF-16BE", "EUC-JP" -> Charset.forName(detected);
      case "SHIFT_JIS" -> WINDOWS_SHIFT_JIS;
      default -> format == BookFormat.KIF || format == BookFormat.KI2 ? WINDOWS_SHIFT_JIS : UTF_8;
    };
  }
}
