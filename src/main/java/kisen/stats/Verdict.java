package kisen.stats;

/** The hypothesis that an SPRT accepted. */
public enum Verdict {
  H0,
  H1
}
