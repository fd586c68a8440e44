/**
 * Where units can stand and how they get from one place to another.
 *
 * <p>Start at {@code Land}, the rule for each tile. A match keeps its answers in a {@code NavGrid}, and the editor in a
 * {@code NavMap}. Positions are {@code Fixed} metres, and a cell is one tile. Every answer depends only on what is blocked
 * now, never on how it came to be so. May use {@code ground} and the layers below it. Stays away from graphics, files and
 * clocks.
 */
@NullMarked
package dev.sandtable.nav;

import org.jspecify.annotations.NullMarked;
