/**
 * Cooks pictures, and writes PNG.
 *
 * <p>Start at {@code TextureImporter}; {@code Bc7Trial} serves the benchmark. May use {@code importer} and the layers below it.
 */
@NullMarked
package dev.sandtable.importer.texture;

import org.jspecify.annotations.NullMarked;
