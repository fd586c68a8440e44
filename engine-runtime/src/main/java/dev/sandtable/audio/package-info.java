/**
 * Plays sounds, on OpenAL. No OpenAL type leaves this package.
 *
 * <p>May use {@code asset}, {@code core} and LWJGL.
 */
@NullMarked
package dev.sandtable.audio;

import org.jspecify.annotations.NullMarked;
