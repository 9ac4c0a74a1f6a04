package kisen.export;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.text.Printable;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Unpacks a file as it is read: bzip2, gzip and tar, one within another, whatever its name. */
final class PackedFile {
  private static final int BLOCK = TarConstants.DEFAULT_RCDSIZE;

  private PackedFile() {}

  interface MemberReader {
    /** {@code name} is that of the file, and then of the archive's member. */
    void read(String name, InputStream content) throws IOException;
  }

  static void read(Path file, MemberReader reader) {
    try (InputStream in = Files.newInputStream(file)) {
      unpack(file.toString(), in, reader);
    } catch (IOException e) {
      throw IoFailures.cannotRead("the games in", file, e);
    }
  }

  private static void unpack(String name, InputStream packed, MemberReader reader)
      throws IOException {
    var in = new BufferedInputStream(packed, 1 << 16);
    byte[] head = peek(in);
    if (BZip2CompressorInputStream.matches(head, head.length)) {
      unpack(name, new BZip2CompressorInputStream(in, true), reader);
    } else if (GzipCompressorInputStream.matches(head, head.length)) {
      unpack(
          name,
          GzipCompressorInputStream.builder()
              .setInputStream(in)
              .setDecompressConcatenated(true)
              .get(),
          reader);
    } else if (TarArchiveInputStream.matches(head, head.length)) {
      // Archives may be joined end to end, and the library stops after the first.
      do {
        unpackMembers(name, new TarArchiveInputStream(in, BLOCK), reader);
      } while (skipToNextArchive(in));
    } else if (head.length == BLOCK && isZeros(head)) {
      throw new IOException("it is an empty archive, or its start is zeroed");
    } else {
      reader.read(name, in);
    }
  }

  private static byte[] peek(InputStream in) throws IOException {
    in.mark(BLOCK);
    byte[] block = in.readNBytes(BLOCK);
    in.reset();
    return block;
  }

  private static boolean isZeros(byte[] block) {
    return Arrays.equals(block, new byte[block.length]);
  }

  /** Passes over an archive's padding, and tells whether another archive follows. */
  private static boolean skipToNextArchive(InputStream in) throws IOException {
    for (byte[] block = peek(in); block.length > 0; block = peek(in)) {
      if (TarArchiveInputStream.matches(block, block.length)) {
        return true;
      } else if (!isZeros(block)) {
        throw new IOException("something that is no archive follows its end");
      }
      in.skipNBytes(block.length);
    }
    return false;
  }

  private static void unpackMembers(String name, TarArchiveInputStream tar, MemberReader reader)
      throws IOException {
    long lastByte = 0;
    for (TarArchiveEntry entry; (entry = tar.getNextEntry()) != null; ) {
      lastByte = tar.getBytesRead() + entry.getSize();
      String member = name + ", member " + Printable.line(entry.getName());
      // The tar of macOS adds a hidden file beside each one.
      if (entry.isFile() && !entry.getName().matches("(.*/)?\\.[^/]*")) {
        try {
          unpack(member, CloseShieldInputStream.wrap(tar), reader);
        } catch (IOException e) {
          throw new BadInputException(
              member + " is damaged or cut short: " + IoFailures.reason(e), e);
        }
      }
    }
    // An empty block follows the last member's. The library does not miss it.
    if (tar.getBytesRead() / BLOCK <= (lastByte + BLOCK - 1) / BLOCK) {
      throw new IOException("it is cut short");
    }
  }
}
