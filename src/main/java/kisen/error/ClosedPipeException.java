package kisen.error;

/** The reader of standard output has all it wants, as head does. That is nothing to report. */
public final class ClosedPipeException extends RuntimeException {}
