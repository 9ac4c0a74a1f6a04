/** The failures that users are told about, as opposed to bugs. */
package kisen.error;
