/**
 * A project's unit, building, prop, weapon and ground types.
 *
 * <p>Start at {@code Catalog}. A new field is one more component of a type's record: files, validation and the inspector
 * follow. May use {@code core}.
 */
@NullMarked
package dev.sandtable.catalog;

import org.jspecify.annotations.NullMarked;
