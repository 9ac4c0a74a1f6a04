package kisen.usi;

/** The clock that times moves and deadlines. Tests pass one that they can move forward. */
public interface Ticker {
  Ticker SYSTEM = System::nanoTime;

  /** Returns nanoseconds since some fixed moment. */
  long nanos();
}
