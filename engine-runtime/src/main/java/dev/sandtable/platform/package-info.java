/**
 * The shipped game's window, input and clock, on SDL3. No SDL type leaves this package.
 *
 * <p>Start at {@code Window}. May use {@code gfx}, {@code core} and LWJGL.
 */
@NullMarked
package dev.sandtable.platform;

import org.jspecify.annotations.NullMarked;
