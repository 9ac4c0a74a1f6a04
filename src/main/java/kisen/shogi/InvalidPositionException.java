package kisen.shogi;

/** Text that is no position, or a position that play cannot reach. The message gives the cause. */
public final class InvalidPositionException extends IllegalArgumentException {
  public InvalidPositionException(String cause) {
    super(cause);
  }
}
