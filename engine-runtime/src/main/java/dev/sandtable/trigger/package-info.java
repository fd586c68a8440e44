/**
 * Runs a level's triggers on a match, and holds the words that they are written in.
 *
 * <p>Start at {@code Vocabulary} for the language, and at {@code Triggers} for a tick. It acts through {@code api.Game}, and all
 * that lasts from tick to tick is in the simulation's sheets. May use {@code sim}, {@code code} and the layers below them. Only
 * {@code Trace}, which no result depends on, reads a clock.
 */
@NullMarked
package dev.sandtable.trigger;

import org.jspecify.annotations.NullMarked;
