/**
 * The geometry of placing things: footprints, snapping, formations, walls, bridges, scattering and fitting to a mesh.
 *
 * <p>Start at {@code Plot}. Everything is a pure function of a level and a catalog. May use {@code survey}, {@code ground}
 * and the layers below them.
 */
@NullMarked
package dev.sandtable.arrange;

import org.jspecify.annotations.NullMarked;
