/**
 * Heightmap files, and how one becomes a level's height layer.
 *
 * <p>Start at {@code HeightmapFile}. May use the engine. Knows nothing of verbs or the window.
 */
@NullMarked
package dev.sandtable.heightmap;

import org.jspecify.annotations.NullMarked;
