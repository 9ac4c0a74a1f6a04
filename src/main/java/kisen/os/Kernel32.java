package kisen.os;

import com.sun.jna.Function;
import com.sun.jna.Pointer;
import org.jspecify.annotations.Nullable;

/** Calls the functions of Windows by name. */
final class Kernel32 {
  private Kernel32() {}

  /** Calls a function that returns a BOOL. */
  static boolean succeeds(String name, @Nullable Object... arguments) {
    return number(name, arguments) != 0;
  }

  /** Calls a function that returns a DWORD. */
  static int number(String name, @Nullable Object... arguments) {
    return function(name).invokeInt(arguments);
  }

  /** Calls a function that returns a HANDLE. */
  static Pointer handle(String name, @Nullable Object... arguments) {
    return function(name).invokePointer(arguments);
  }

  private static Function function(String name) {
    return Function.getFunction("kernel32", name, Function.ALT_CONVENTION);
  }
}
