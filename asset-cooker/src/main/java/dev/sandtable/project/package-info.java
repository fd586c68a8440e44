/**
 * A user's project folder: its settings, types and levels as files.
 *
 * <p>Start at {@code Project}. May use {@code engine-runtime}; knows nothing of importers or the cache.
 */
@NullMarked
package dev.sandtable.project;

import org.jspecify.annotations.NullMarked;
