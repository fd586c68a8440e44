/**
 * A level as an immutable value, its text file, and the difference of two versions.
 *
 * <p>Start at {@code Level}. It stores only what was authored; read the terrain through {@code ground}. Metres, y up, x
 * to the east, z to the south. May use {@code core}.
 */
@NullMarked
package dev.sandtable.level;

import org.jspecify.annotations.NullMarked;
