package kisen.usi;

/**
 * Hears all bytes to and from one engine, on whichever thread handles them. A clock may be running,
 * so it must do no more than copy them.
 */
public interface TrafficListener {
  /** The pipe that bytes went through. */
  enum Pipe {
    STDIN,
    STDOUT,
    STDERR
  }

  void saw(Pipe pipe, byte[] bytes, int from, int to);
}
