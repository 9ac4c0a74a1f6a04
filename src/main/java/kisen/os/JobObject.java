package kisen.os;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * Windows jobs. What a member starts is a member too, and all end when the job's handle is closed.
 * Only kisen holds the handles, so they end with it even if it is killed. Thread-safe.
 */
final class JobObject {
  /** The number and size of JOBOBJECT_EXTENDED_LIMIT_INFORMATION, and the place of its flags. */
  private static final int EXTENDED_LIMITS = 9;

  private static final int LIMITS_BYTES = Native.POINTER_SIZE == 8 ? 144 : 112;
  private static final int FLAGS_OFFSET = 16;
  private static final int KILL_ON_JOB_CLOSE = 0x2000;

  private static final Map<String, Pointer> BY_LABEL = new ConcurrentHashMap<>();

  private static boolean joined;

  private JobObject() {}

  /** Puts kisen itself in a job, so that a child belongs to one from its first instruction. */
  static synchronized void join() {
    if (!joined) {
      joined = true;
      Kernel32.succeeds("AssignProcessToJobObject", create(), Kernel32.handle("GetCurrentProcess"));
    }
  }

  /** Adds a process to the job with this label. */
  static void add(String label, Pointer process) {
    Pointer job = BY_LABEL.computeIfAbsent(label, key -> create());
    Kernel32.succeeds("AssignProcessToJobObject", job, process);
  }

  /** Ends the members of the jobs with these labels. */
  static void kill(Predicate<String> labels) {
    BY_LABEL.forEach(
        (label, job) -> {
          if (labels.test(label) && BY_LABEL.remove(label, job)) {
            Kernel32.succeeds("CloseHandle", job);
          }
        });
  }

  private static Pointer create() {
    Pointer job = Kernel32.handle("CreateJobObjectW", null, null);
    try (var limits = new Memory(LIMITS_BYTES)) {
      limits.clear();
      limits.setInt(FLAGS_OFFSET, KILL_ON_JOB_CLOSE);
      Kernel32.succeeds("SetInformationJobObject", job, EXTENDED_LIMITS, limits, LIMITS_BYTES);
    }
    return job;
  }
}
