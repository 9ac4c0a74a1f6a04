package kisen.datagen;

import kisen.book.Book;
import org.jspecify.annotations.Nullable;

/**
 * What book to make.
 *
 * @param from the book that the random plies start from, or null for the even start
 * @param center the score for the side to move that counts as level
 * @param window the most centipawns that a score may differ from it
 */
public record BookRecipe(
    int count, @Nullable Book from, int plies, int center, int window, long seed) {}
