/**
 * The battle simulation: the same scenario, seed and orders give the same checksum on every machine.
 *
 * <p>Start at {@code Sim.tick}. Orders are the only way in, and one thread owns the state. All that carries over from
 * one tick to the next is a column of a {@code Table}; everything else is a cache. May use {@code nav} and the layers
 * below it. Stays away from graphics, art, files, clocks and hash-ordered iteration, and uses floating point only to
 * read a level's numbers.
 */
@NullMarked
package dev.sandtable.sim;

import org.jspecify.annotations.NullMarked;
