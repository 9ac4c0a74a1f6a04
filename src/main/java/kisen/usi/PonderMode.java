package kisen.usi;

/** Which command carries the clocks when an engine thinks on its opponent's time. */
public enum PonderMode {
  /** USI's own way: {@code go ponder} has them, as they stood before the opponent thought. */
  STANDARD,
  /** YaneuraOu's extension: {@code ponderhit} has them, as they are when the clock starts. */
  EARLY
}
