/** Elo, nElo, LOS, the SPRT and ratings for many engines, with no I/O. */
package kisen.stats;
