/** What differs between Linux, macOS and Windows: processes, cores and the identity of files. */
package kisen.os;
