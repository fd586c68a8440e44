/**
 * Makes a whole map from a seed: the same one on every machine, exactly symmetric, and with every base in reach.
 *
 * <p>Start at {@code Generator}. A {@code Layout} of sites and lanes comes first; {@code Topography} and
 * {@code Planting} then fill what it leaves free. May use {@code survey}, {@code sculpt}, {@code symmetry} and the engine.
 */
@NullMarked
package dev.sandtable.generate;

import org.jspecify.annotations.NullMarked;
