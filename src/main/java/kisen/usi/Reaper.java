package kisen.usi;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import kisen.os.ProcessMarks;

/**
 * Kills what dead engines left running. Looking through the system's processes is slow, so it has
 * its own thread, and one look serves all engines that died meanwhile. Thread-safe.
 */
final class Reaper {
  private static final AtomicLong REAPERS = new AtomicLong();

  /** A look at a process that is stuck in the kernel can block, and must not hold up a stop. */
  private static final long PATIENCE_MILLIS = 10_000;

  private final String prefix = REAPERS.incrementAndGet() + ".";
  private final AtomicLong labels = new AtomicLong();
  private final BlockingQueue<String> dead = new LinkedBlockingQueue<>();
  private final Thread thread = DaemonThreads.start("reaper", this::work);

  /** Marks the process that the builder starts, and returns its label. */
  String mark(ProcessBuilder builder) {
    String label = prefix + labels.incrementAndGet();
    ProcessMarks.mark(builder, label);
    return label;
  }

  /** Soon kills all that carry the label. */
  void reap(String label) {
    dead.add(label);
  }

  /** Kills all that this reaper marked, and waits for that. */
  void reapAll() {
    dead.add(prefix);
    try {
      thread.join(PATIENCE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void work() {
    ProcessMarks.killOrphans();
    try {
      while (true) {
        var batch = new HashSet<>(Set.of(dead.take()));
        dead.drainTo(batch);
        if (batch.contains(prefix)) {
          ProcessMarks.kill(label -> label.startsWith(prefix));
          return;
        }
        ProcessMarks.kill(batch::contains);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
