/** The files that games are written to: PGN, final positions, KIF, CSA and training data. */
package kisen.export;
