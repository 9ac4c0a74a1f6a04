package kisen.web;

/** How far a run has got. */
enum RunStage {
  /** It is being watched as it plays. */
  PLAYING,
  /** It was stopped early, or its journal is still being written. */
  UNFINISHED,
  COMPLETE
}
