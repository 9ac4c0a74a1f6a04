/** The names of moves in game records. */
package kisen.notation;
