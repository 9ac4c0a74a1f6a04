/** Finds out what an engine can do, and what in it would spoil a test. */
package kisen.check;
