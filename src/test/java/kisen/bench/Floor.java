package kisen.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Relays moves between replay engines until one resigns, and does nothing else: no rules, clocks,
 * scores or records. Its time is what the pipes and the JVM cost any runner.
 *
 * <p>Arguments: {@code ENGINE BOOK GAMES CONCURRENCY}.
 */
final class Floor extends Thread {
  private static final byte[] GO = "\ngo nodes 1000\n".getBytes(US_ASCII);
  private static final int MOVE_OFFSET = "bestmove".length();

  private final String engine;
  private final List<String> book;
  private final AtomicInteger gamesLeft;
  private final byte[] command = new byte[1 << 14];

  private Floor(String engine, List<String> book, AtomicInteger gamesLeft) {
    this.engine = engine;
    this.book = book;
    this.gamesLeft = gamesLeft;
  }

  public static void main(String[] args) throws IOException {
    List<String> book = Files.readAllLines(Path.of(args[1]));
    var gamesLeft = new AtomicInteger(Integer.parseInt(args[2]));
    for (int slot = Integer.parseInt(args[3]); slot > 0; slot--) {
      new Floor(args[0], book, gamesLeft).start();
    }
  }

  @Override
  public void run() {
    try {
      Pipes[] sides = {new Pipes(engine), new Pipes(engine)};
      for (int game; (game = gamesLeft.decrementAndGet()) >= 0; ) {
        play(sides, book.get(game / 2 % book.size()));
      }
      for (Pipes side : sides) {
        side.out.close();
        side.process.waitFor();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private void play(Pipes[] sides, String sfen) throws IOException {
    byte[] ready = "isready\n".getBytes(US_ASCII);
    sides[0].send(ready, ready.length);
    sides[1].send(ready, ready.length);
    sides[0].skipTo('r');
    sides[1].skipTo('r');
    byte[] start = "position sfen ".concat(sfen).concat(" moves").getBytes(US_ASCII);
    int length = start.length;
    System.arraycopy(start, 0, command, 0, length);
    for (int ply = 0; ; ply++) {
      Pipes mover = sides[ply & 1];
      System.arraycopy(GO, 0, command, length, GO.length);
      mover.send(command, length + GO.length);
      int move = mover.skipTo('b') + MOVE_OFFSET;
      if (mover.buffer[move + 1] == 'r') {
        return;
      }
      System.arraycopy(mover.buffer, move, command, length, mover.next - 1 - move);
      length += mover.next - 1 - move;
    }
  }

  private static final class Pipes {
    final Process process;
    final OutputStream out;
    final InputStream in;
    final byte[] buffer = new byte[1 << 16];
    int next;
    int end;

    Pipes(String engine) throws IOException {
      process = new ProcessBuilder(engine).start();
      out = process.getOutputStream();
      in = process.getInputStream();
    }

    void send(byte[] bytes, int length) throws IOException {
      out.write(bytes, 0, length);
      out.flush();
    }

    /** Reads through the first line with that initial, and returns where it starts. */
    int skipTo(char initial) throws IOException {
      int line = 0;
      next = 0;
      end = 0;
      while (true) {
        int read = in.read(buffer, end, buffer.length - end);
        if (read < 0) {
          throw new EOFException();
        }
        end += read;
        for (int at = next; at < end; at++) {
          if (buffer[at] == '\n') {
            if (buffer[line] == initial) {
              next = at + 1;
              return line;
            }
            line = at + 1;
          }
        }
        next = end;
      }
    }
  }
}
