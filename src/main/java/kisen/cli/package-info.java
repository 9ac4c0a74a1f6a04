/** The command line: flags to configuration, wiring, and the exit status. */
package kisen.cli;
