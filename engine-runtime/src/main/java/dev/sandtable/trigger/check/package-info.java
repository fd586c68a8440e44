/**
 * Finds the mistakes in a level's triggers before they are played, for Problems, {@code check} and packaging.
 *
 * <p>Start at {@code TriggerCheck.faults}. It reads no file and runs none of a game's code.
 */
@NullMarked
package dev.sandtable.trigger.check;

import org.jspecify.annotations.NullMarked;
