/**
 * A game's compiled classes: loading them, and the shapes of the records that they declare.
 *
 * <p>Start at {@code GameModule}. May use {@code api}, {@code level} and {@code core}. Holds no compiler.
 */
@NullMarked
package dev.sandtable.code;

import org.jspecify.annotations.NullMarked;
