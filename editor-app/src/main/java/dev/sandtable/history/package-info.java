/**
 * The document as a value, and the list of its versions that gives undo.
 *
 * <p>May use {@code project} and {@code engine-runtime}.
 */
@NullMarked
package dev.sandtable.history;

import org.jspecify.annotations.NullMarked;
