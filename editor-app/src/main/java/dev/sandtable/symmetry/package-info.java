/**
 * Repeats an edit in the matching parts of a map, and makes a map symmetric. No tool knows of it.
 *
 * <p>May use {@code engine-runtime}.
 */
@NullMarked
package dev.sandtable.symmetry;

import org.jspecify.annotations.NullMarked;
