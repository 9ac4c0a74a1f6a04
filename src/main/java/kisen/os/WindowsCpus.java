package kisen.os;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.LongByReference;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** {@link Cpus} on 64-bit Windows, whose masks cover one processor group of up to 64 CPUs. */
final class WindowsCpus {
  /** The size of SYSTEM_LOGICAL_PROCESSOR_INFORMATION, and the place of its kind. */
  private static final int ENTRY_BYTES = 32;

  private static final int KIND_OFFSET = 8;
  private static final int KIND_CORE = 0;

  /** A process inherits nothing from the thread that starts it, so the choice is kept here. */
  private static final InheritableThreadLocal<Long> CHOSEN = new InheritableThreadLocal<>();

  private WindowsCpus() {}

  static List<List<Integer>> byCore() throws IOException {
    var allowed = new LongByReference();
    Pointer self = Kernel32.handle("GetCurrentProcess");
    Kernel32.succeeds("GetProcessAffinityMask", self, allowed, new LongByReference());
    var bytes = new IntByReference();
    Kernel32.succeeds("GetLogicalProcessorInformation", null, bytes);
    var cores = new ArrayList<List<Integer>>();
    try (var entries = new Memory(Math.max(ENTRY_BYTES, bytes.getValue()))) {
      if (allowed.getValue() == 0
          || !Kernel32.succeeds("GetLogicalProcessorInformation", entries, bytes)) {
        throw new IOException("Windows does not tell its cores");
      }
      for (int at = 0; at < bytes.getValue(); at += ENTRY_BYTES) {
        long mask = entries.getLong(at) & allowed.getValue();
        if (entries.getInt(at + KIND_OFFSET) == KIND_CORE && mask != 0) {
          cores.add(BitSet.valueOf(new long[] {mask}).stream().boxed().toList());
        }
      }
    }
    return cores;
  }

  static void chooseForThisThread(List<Integer> cpus) {
    CHOSEN.set(cpus.stream().mapToLong(cpu -> 1L << cpu).sum());
  }

  /** Pins a process, and so the children that it has yet to start, as this thread has chosen. */
  static void pin(Pointer process) {
    Long mask = CHOSEN.get();
    if (mask != null) {
      Kernel32.succeeds("SetProcessAffinityMask", process, new Pointer(mask));
    }
  }
}
