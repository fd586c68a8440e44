/**
 * What differs between two documents: in a designer's words, as marks on the map, and as a picture. Also reverts one old
 * step, and reads the document of a git commit.
 *
 * <p>Start at {@code Difference.between}. May use {@code history}, {@code merge}, {@code links} and the layers below them.
 * Safe on any thread.
 */
@NullMarked
package dev.sandtable.diff;

import org.jspecify.annotations.NullMarked;
