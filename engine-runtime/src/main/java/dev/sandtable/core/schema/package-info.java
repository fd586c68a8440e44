/**
 * One schema for types, settings, entities and verbs: they are declared as records and stored as plain field trees.
 *
 * <p>Start at {@code Schema}. May use {@code core}.
 */
@NullMarked
package dev.sandtable.core.schema;

import org.jspecify.annotations.NullMarked;
