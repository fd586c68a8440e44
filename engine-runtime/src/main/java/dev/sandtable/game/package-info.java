/**
 * Runs a game's rules on a simulation, by implementing {@code api} over it.
 *
 * <p>Start at {@code Gameplay}. All that lasts from tick to tick is in the simulation's sheets; the rest is a cache. May use
 * {@code sim}, {@code code} and the layers below them. Stays away from art, files and clocks.
 */
@NullMarked
package dev.sandtable.game;

import org.jspecify.annotations.NullMarked;
