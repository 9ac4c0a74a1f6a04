package kisen.datagen;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What to ask of an engine's genfens.
 *
 * @param seed the seed that was typed, or null to draw one
 * @param book the absolute path of the book that the engine starts from, or null for none
 * @param args further words for the engine, or empty
 */
public record GenfensConfig(int count, @Nullable Long seed, @Nullable Path book, String args) {
  /** So many openings fit well within the size limit of a book. */
  public static final int MAX_COUNT = 20_000_000;
}
