/** Compiles GLSL to SPIR-V. May use {@code importer} and the layers below it. */
@NullMarked
package dev.sandtable.importer.shader;

import org.jspecify.annotations.NullMarked;
