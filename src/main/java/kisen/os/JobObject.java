package kisen.os;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;

/**
 * Puts kisen in a Windows job, to which all that it starts then belongs. Only kisen holds the job,
 * so when it ends, even by being killed, Windows ends the rest.
 */
final class JobObject {
  /** The number and size of JOBOBJECT_EXTENDED_LIMIT_INFORMATION, and the place of its flags. */
  private static final int EXTENDED_LIMITS = 9;

  private static final int LIMITS_BYTES = Native.POINTER_SIZE == 8 ? 144 : 112;
  private static final int FLAGS_OFFSET = 16;
  private static final int KILL_ON_JOB_CLOSE = 0x2000;

  private static boolean joined;

  private JobObject() {}

  static synchronized void join() {
    if (!joined) {
      joined = true;
      Pointer job = Kernel32.handle("CreateJobObjectW", null, null);
      try (var limits = new Memory(LIMITS_BYTES)) {
        limits.clear();
        limits.setInt(FLAGS_OFFSET, KILL_ON_JOB_CLOSE);
        Kernel32.succeeds("SetInformationJobObject", job, EXTENDED_LIMITS, limits, LIMITS_BYTES);
      }
      Kernel32.succeeds("AssignProcessToJobObject", job, Kernel32.handle("GetCurrentProcess"));
    }
  }
}
