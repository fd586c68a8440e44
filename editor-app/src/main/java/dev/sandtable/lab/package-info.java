/**
 * The balance lab: many matches of computer against computer, and the report on them.
 *
 * <p>Start at {@code Study}, which plans a {@code Trial} for each match, and {@code Batch}, which plays them. No result depends on
 * a clock, or on the order in which matches end. May use {@code survey}, {@code table} and the layers below them.
 */
@NullMarked
package dev.sandtable.lab;

import org.jspecify.annotations.NullMarked;
