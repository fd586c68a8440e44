/**
 * Plays a catalog's sound types, and finds what there is to hear in a match.
 *
 * <p>Start at {@code Mixer}. It only reads a match, and reaches the device through {@code platform.Speakers}.
 */
@NullMarked
package dev.sandtable.audio;

import org.jspecify.annotations.NullMarked;
