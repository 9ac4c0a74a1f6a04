/** Shogi positions, legal moves and the rules that end a game, with no I/O. */
package kisen.shogi;
