/** What the console says about a run, and the summary that other reports are made from. */
package kisen.report;
