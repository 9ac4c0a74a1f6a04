package kisen.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.UUID;

/** Makes short names for things that have long descriptions. */
public final class Digest {
  private Digest() {}

  /** Returns 12 hexadecimal digits, which are the same on every machine. */
  public static String of(String... texts) {
    UUID hash = UUID.nameUUIDFromBytes(String.join("\0", texts).getBytes(UTF_8));
    return HexFormat.of().toHexDigits(hash.getLeastSignificantBits(), 12);
  }
}
