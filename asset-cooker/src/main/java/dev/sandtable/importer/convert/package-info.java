/**
 * Turns FBX, OBJ and Blender files into GLB, so that one importer cooks every model.
 *
 * <p>Start at {@code Conversions}. May use {@code importer}, {@code asset}, {@code core} and Assimp. The Blender classes
 * alone touch files and processes, in a temporary folder that holds only what came through {@code Sources}.
 */
@NullMarked
package dev.sandtable.importer.convert;

import org.jspecify.annotations.NullMarked;
