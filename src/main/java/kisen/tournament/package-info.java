/** The schedule, the game threads, the standings and their listeners. */
package kisen.tournament;
