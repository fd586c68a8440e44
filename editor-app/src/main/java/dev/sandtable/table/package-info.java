/**
 * A project's types as a table, on screen and in CSV.
 *
 * <p>Start at {@code TypeTable}. May use {@code project} and the layers below it.
 */
@NullMarked
package dev.sandtable.table;

import org.jspecify.annotations.NullMarked;
