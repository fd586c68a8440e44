/**
 * Cooks TrueType and OpenType fonts to distance fields.
 *
 * <p>May use {@code importer}, {@code asset}, {@code core} and stb.
 */
@NullMarked
package dev.sandtable.importer.font;

import org.jspecify.annotations.NullMarked;
