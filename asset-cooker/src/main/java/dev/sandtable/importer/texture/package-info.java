/** Cooks pictures. Start at {@code TextureImporter}. May use {@code importer} and the layers below it. */
@NullMarked
package dev.sandtable.importer.texture;

import org.jspecify.annotations.NullMarked;
