package kisen.journal;

/**
 * A checkpoint with the report of all games before it.
 *
 * @param at the offset of its line. If the line is elsewhere, those before it have been edited.
 */
record SavedReport(Checkpoint checkpoint, long at, String report) {}
