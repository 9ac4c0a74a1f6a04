/** The small built-in USI engine. */
package kisen.sparring;
