package kisen.run;

import java.nio.file.Path;
import kisen.report.Summary;
import org.jspecify.annotations.Nullable;

/**
 * How a run stands when its runner returns.
 *
 * @param journal where it is saved, if it is
 * @param complete whether it has nothing left to play, as opposed to having been stopped
 * @param canGoOn whether a resume would play more
 */
public record RunResult(RunState state, @Nullable Path journal, boolean complete, boolean canGoOn) {

  public Summary summary() {
    return Summary.of(state.standings());
  }
}
