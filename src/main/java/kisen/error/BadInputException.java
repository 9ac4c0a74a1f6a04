package kisen.error;

/** A flag or file that kisen cannot use. The message names the thing, the cause and the remedy. */
public final class BadInputException extends RuntimeException {
  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }
}
