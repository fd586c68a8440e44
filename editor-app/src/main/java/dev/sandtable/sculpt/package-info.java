/**
 * Shapes the ground: brushes, cliffs, ramps and lakes, as pure functions of a {@code Terrain}.
 *
 * <p>Start at {@code Swath}, which every brush draws through. Heights are the authored ones, sculpted plus cliff, before
 * splines. May use {@code level} and {@code core}.
 */
@NullMarked
package dev.sandtable.sculpt;

import org.jspecify.annotations.NullMarked;
