/** What a run is, and how one is started, resumed and read back. Every command builds on it. */
package kisen.run;
