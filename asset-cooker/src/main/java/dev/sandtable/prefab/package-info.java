/**
 * Prefabs: laying one out on the map, finding what an instance overrides, and making instances follow a change.
 *
 * <p>Start at {@code Prefabs}. May use {@code level}, {@code catalog} and {@code core}.
 */
@NullMarked
package dev.sandtable.prefab;

import org.jspecify.annotations.NullMarked;
