/**
 * Cooked assets as the engine reads them: their names, their binary formats, and the pack of a shipped game.
 *
 * <p>Start at {@code Assets}. Arrays inside the records are shared, never copied, and must not be written. May use
 * {@code core}. Stays away from source formats and the GPU.
 */
@NullMarked
package dev.sandtable.asset;

import org.jspecify.annotations.NullMarked;
