/**
 * A running match: its clock, its stream of orders, its recording, and the view that is drawn from it.
 *
 * <p>Start at {@code Match}, which is synchronous; {@code MatchRunner} gives one a thread and real time. May use
 * {@code sim} and the layers below it. Stays away from graphics, input devices and art.
 */
@NullMarked
package dev.sandtable.match;

import org.jspecify.annotations.NullMarked;
