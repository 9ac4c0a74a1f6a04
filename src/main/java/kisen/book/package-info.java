/** Opening books. */
package kisen.book;
