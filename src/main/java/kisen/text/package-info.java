/** Makes text from users and engines safe to print. */
package kisen.text;
