/** Training data: which positions of a game go in, the five formats, and what a file holds. */
package kisen.training;
