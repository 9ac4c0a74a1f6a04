package kisen.os;

import java.util.Map;

/** Puts into words the statuses with which systems end a program. */
public final class ExitCodes {
  private static final String OTHER_CPU = ", as when it was built for another CPU";

  /** Java and shells give a signal as 128 plus its number. These are alike on all Unix systems. */
  private static final Map<Integer, String> SIGNALS =
      Map.of(
          128 + 2, "SIGINT",
          128 + 4, "SIGILL" + OTHER_CPU,
          128 + 5, "SIGTRAP",
          128 + 6, "SIGABRT",
          128 + 8, "SIGFPE",
          128 + 9, "SIGKILL, as when memory runs out",
          128 + 11, "SIGSEGV",
          128 + 13, "SIGPIPE",
          128 + 15, "SIGTERM");

  private static final Map<Integer, String> WINDOWS_EXCEPTIONS =
      Map.of(
          0xC0000005, "an access violation",
          0xC000001D, "an illegal instruction" + OTHER_CPU,
          0xC000007B, "a DLL is for another CPU",
          0xC0000094, "a division by zero",
          0xC00000FD, "a stack overflow",
          0xC0000135, "a DLL is missing",
          0xC0000139, "a DLL is of another version",
          0xC0000374, "heap corruption",
          0xC0000409, "an abort or a buffer overrun");

  private ExitCodes() {}

  /** Returns the status, with its meaning if it has one: {@code 139 (SIGSEGV)}. */
  public static String describe(int status) {
    String meaning = (Os.IS_WINDOWS ? WINDOWS_EXCEPTIONS : SIGNALS).get(status);
    if (Os.IS_LINUX && status == 128 + 7) {
      meaning = "SIGBUS";
    }
    String number = status < -0xFFFF ? "0x%X".formatted(status) : Integer.toString(status);
    return meaning == null ? number : number + " (" + meaning + ")";
  }
}
