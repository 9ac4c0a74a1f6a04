/** Finds the values of an engine's options at which it plays best. It plays no game itself. */
package kisen.tune;
