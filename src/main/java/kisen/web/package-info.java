/** The HTML report, the live view of a run and the fixture editor. */
package kisen.web;
