/**
 * Prefabs: laying one out on the map, finding what an instance overrides, and making instances follow a change.
 *
 * <p>Start at {@code Prefabs}. May use {@code history} and the modules below.
 */
@NullMarked
package dev.sandtable.prefab;

import org.jspecify.annotations.NullMarked;
