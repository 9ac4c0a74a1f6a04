package kisen.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import kisen.stats.Sprt;

/** An SPRT's settings, and the LLRs at which it ends. */
public record Bounds(@JsonUnwrapped Sprt settings, double lowerBound, double upperBound) {
  static Bounds of(Sprt sprt) {
    return new Bounds(sprt, sprt.lowerBound(), sprt.upperBound());
  }
}
