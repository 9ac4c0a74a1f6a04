package kisen.usi;

/** Hears every line to and from one engine, on whichever thread handles it. */
public interface Traffic {
  /** The pipe that a line went through. */
  enum Pipe {
    STDIN,
    STDOUT,
    STDERR
  }

  void saw(Pipe pipe, String line);
}
