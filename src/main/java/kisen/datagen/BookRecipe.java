package kisen.datagen;

import kisen.book.Book;
import org.jspecify.annotations.Nullable;

/**
 * What book to make.
 *
 * @param from the book that the random plies start from, or null for the even start
 * @param window the most centipawns that either side may lead by
 */
public record BookRecipe(int count, @Nullable Book from, int plies, int window, long seed) {}
