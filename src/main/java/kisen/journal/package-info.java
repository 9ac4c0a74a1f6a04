/** The log of a run, from which it can be resumed, reported and exported. */
package kisen.journal;
