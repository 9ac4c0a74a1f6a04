package kisen.os;

import com.sun.jna.Function;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Starts processes in a time that does not grow with the number already running. Thread-safe.
 *
 * <p>On Linux, each child of a JVM lists the files that it inherited in /proc to close them, which
 * took most of the time to start 2,000 engines. Files that are marked close-on-exec cost it
 * nothing.
 */
public final class ProcessStarter {
  /** Below this, the native library would take longer to load than it saves. */
  private static final int MANY_PROCESSES = 200;

  private static final int STARTS_PER_MARKING = 16;
  private static final long SYS_CLOSE_RANGE = 436;
  private static final long CLOSE_RANGE_CLOEXEC = 4;

  /** PROCESS_TERMINATE, PROCESS_SET_QUOTA and PROCESS_SET_INFORMATION. */
  private static final int RIGHTS_TO_ADOPT = 0x1 | 0x100 | 0x200;

  /** A start in progress has pipes that its child must inherit, so none may be marked then. */
  private static final ReadWriteLock STARTS = new ReentrantReadWriteLock();

  private ProcessStarter() {}

  /** Starts a process beside so many others. */
  public static Process start(ProcessBuilder builder, int running) throws IOException {
    if (Os.IS_LINUX && running >= MANY_PROCESSES && running % STARTS_PER_MARKING == 0) {
      markFilesCloseOnExec();
    }
    STARTS.readLock().lock();
    try {
      Process process = builder.start();
      String label = Os.IS_WINDOWS ? ProcessMarks.labelOf(builder) : null;
      if (label != null) {
        adopt(process.toHandle(), label);
        // Java cannot start a process suspended, so it may have children by now.
        process.descendants().forEach(child -> adopt(child, label));
      }
      return process;
    } finally {
      STARTS.readLock().unlock();
    }
  }

  /** Gives a process on Windows what it would have inherited on Linux: its owner and its CPUs. */
  private static void adopt(ProcessHandle process, String label) {
    Pointer handle = Kernel32.handle("OpenProcess", RIGHTS_TO_ADOPT, 0, (int) process.pid());
    if (handle != null) {
      JobObject.add(label, handle);
      WindowsCpus.pin(handle);
      Kernel32.succeeds("CloseHandle", handle);
    }
  }

  private static void markFilesCloseOnExec() {
    STARTS.writeLock().lock();
    try {
      Function.getFunction(Platform.C_LIBRARY_NAME, "syscall")
          .invokeInt(
              new Object[] {SYS_CLOSE_RANGE, 3L, (long) Integer.MAX_VALUE, CLOSE_RANGE_CLOEXEC});
    } catch (LinkageError e) {
      // Starts are then only slower, as they are before Linux 5.11.
    } finally {
      STARTS.writeLock().unlock();
    }
  }
}
