/**
 * What refers to what among a project's assets, and the changes to their files that can be undone: moves that rewrite
 * references, import settings and extracted textures.
 *
 * <p>Start at {@code AssetGraph}. May use {@code history} and the modules below.
 */
@NullMarked
package dev.sandtable.links;

import org.jspecify.annotations.NullMarked;
