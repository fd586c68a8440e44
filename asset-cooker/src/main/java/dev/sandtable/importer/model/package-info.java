/** Cooks glTF and GLB files. Start at {@code GltfImporter}. May use {@code importer} and the layers below it. */
@NullMarked
package dev.sandtable.importer.model;

import org.jspecify.annotations.NullMarked;
