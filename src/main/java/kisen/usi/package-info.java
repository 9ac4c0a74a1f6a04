/** A player backed by a subprocess: pipes, protocol, deadlines and restarts. */
package kisen.usi;
