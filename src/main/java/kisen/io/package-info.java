/** Files that must outlast what users and other programs do to them. */
package kisen.io;
