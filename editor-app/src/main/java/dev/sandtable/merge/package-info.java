/**
 * The three-way merge of levels and field trees, and the settling of its conflicts.
 *
 * <p>Start at {@code Merge.levels}. A new part of a level joins by an entry in {@code Part.ALL}. Pure functions of
 * their arguments: no file, catalog or window.
 */
@NullMarked
package dev.sandtable.merge;

import org.jspecify.annotations.NullMarked;
