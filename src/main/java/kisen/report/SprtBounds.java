package kisen.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import kisen.stats.Sprt;

/** An SPRT's settings, and the LLRs at which it ends. */
public record SprtBounds(@JsonUnwrapped Sprt settings, double lowerBound, double upperBound) {
  static SprtBounds of(Sprt sprt) {
    return new SprtBounds(sprt, sprt.lowerBound(), sprt.upperBound());
  }
}
