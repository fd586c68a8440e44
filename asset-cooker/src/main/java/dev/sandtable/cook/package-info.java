/**
 * Decides what must be cooked, has a child JVM cook it, and keeps the results under {@code .sandtable/cache}.
 *
 * <p>Start at {@code Cooker}. May use {@code importer} and the layers below it. Writes nothing outside the cache.
 */
@NullMarked
package dev.sandtable.cook;

import org.jspecify.annotations.NullMarked;
