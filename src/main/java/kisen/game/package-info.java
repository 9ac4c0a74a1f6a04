/** One game between two players: clocks, adjudication and the record. Knows no processes. */
package kisen.game;
