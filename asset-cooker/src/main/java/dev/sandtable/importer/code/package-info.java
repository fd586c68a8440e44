/**
 * Compiles a project's {@code src/}, refuses what would break determinism, and adds the loop counters.
 *
 * <p>Start at {@code GameCode}. May use {@code project}, {@code code}, {@code api}, {@code core} and javac. It runs in the
 * caller's JVM, and runs none of the game's code.
 */
@NullMarked
package dev.sandtable.importer.code;

import org.jspecify.annotations.NullMarked;
