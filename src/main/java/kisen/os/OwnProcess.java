package kisen.os;

/** kisen's own process. */
public final class OwnProcess {
  private OwnProcess() {}

  /** Ends it at once. Under Wine, Java's own halt after a Ctrl-C often gives the status 0. */
  public static void halt(int status) {
    if (Os.IS_WINDOWS) {
      Kernel32.succeeds("TerminateProcess", Kernel32.handle("GetCurrentProcess"), status);
    }
    Runtime.getRuntime().halt(status);
  }
}
