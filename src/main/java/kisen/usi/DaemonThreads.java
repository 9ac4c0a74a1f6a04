package kisen.usi;

/** Starts threads that may block on a pipe for good, and so must not keep the JVM alive. */
public final class DaemonThreads {
  private DaemonThreads() {}

  public static Thread start(String name, Runnable work) {
    Thread thread = create(name, work);
    thread.start();
    return thread;
  }

  public static Thread create(String name, Runnable work) {
    var thread = new Thread(work, name);
    thread.setDaemon(true);
    return thread;
  }
}
