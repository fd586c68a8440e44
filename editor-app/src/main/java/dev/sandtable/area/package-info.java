/**
 * Parts of a map: copying and pasting them, keeping them as stamps, and moving a whole map into another frame.
 *
 * <p>Start at {@code Clipping}. May use {@code project} and the engine. Knows nothing of verbs or the window.
 */
@NullMarked
package dev.sandtable.area;

import org.jspecify.annotations.NullMarked;
