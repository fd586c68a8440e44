/**
 * The terrain as derived from what was authored. Picking, the mesh and walkability all read it here, so they agree.
 *
 * <p>Start at {@code Ground}. It works in integers, measured from the middle of the map, so that it is the same on every
 * machine and as symmetric as the level. May use {@code level}, {@code catalog} and {@code core}.
 */
@NullMarked
package dev.sandtable.ground;

import org.jspecify.annotations.NullMarked;
