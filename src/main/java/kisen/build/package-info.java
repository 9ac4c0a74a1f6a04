/** Builds engines from the commits and working trees of a git repository, and keeps the builds. */
@NullMarked
package kisen.build;

import org.jspecify.annotations.NullMarked;
