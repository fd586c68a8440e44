/**
 * What all importers share. An importer is a pure function of the bytes that it reads through {@code Sources}.
 *
 * <p>May use {@code project}, {@code asset} and {@code core}. Stays away from files, clocks and the cache.
 */
@NullMarked
package dev.sandtable.importer;

import org.jspecify.annotations.NullMarked;
