/**
 * The terrain as derived from what was authored. Picking, the mesh and walkability all read it here, so they agree.
 *
 * <p>May use {@code level} and {@code core}.
 */
@NullMarked
package dev.sandtable.ground;

import org.jspecify.annotations.NullMarked;
