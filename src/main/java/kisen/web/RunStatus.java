package kisen.web;

import kisen.report.Pace;
import org.jspecify.annotations.Nullable;

/**
 * What a page says of a run apart from its games.
 *
 * @param id tells a resume of the run from another run on the same port
 * @param pace null unless it is being watched and has finished a new game
 * @param failure why kisen gave it up, if it did
 */
record RunStatus(String id, @Nullable Pace pace, @Nullable String failure) {}
