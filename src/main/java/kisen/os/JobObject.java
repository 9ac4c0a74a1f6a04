package kisen.os;

import com.sun.jna.Function;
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
      Pointer job = kernel("CreateJobObjectW").invokePointer(new Object[] {null, null});
      Pointer self = kernel("GetCurrentProcess").invokePointer(new Object[0]);
      try (var limits = new Memory(LIMITS_BYTES)) {
        limits.clear();
        limits.setInt(FLAGS_OFFSET, KILL_ON_JOB_CLOSE);
        kernel("SetInformationJobObject")
            .invokeInt(new Object[] {job, EXTENDED_LIMITS, limits, LIMITS_BYTES});
      }
      kernel("AssignProcessToJobObject").invokeInt(new Object[] {job, self});
    }
  }

  private static Function kernel(String name) {
    return Function.getFunction("kernel32", name, Function.ALT_CONVENTION);
  }
}
