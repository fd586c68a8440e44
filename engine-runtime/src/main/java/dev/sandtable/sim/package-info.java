/**
 * The battle simulation: the same scenario, seed and orders give the same checksum on every machine.
 *
 * <p>Start at {@code Sim.tick}. One thread owns the state, and lends it to {@code Workers} within a tick. All that carries over from
 * one tick to the next is a column of a {@code Table}; everything else is a cache. May use {@code nav} and the layers
 * below it. Stays away from graphics, art, files, clocks and hash-ordered iteration, and uses floating point only to
 * read a level's numbers, and to divide and take square roots, which IEEE 754 fixes to the bit.
 */
@NullMarked
package dev.sandtable.sim;

import org.jspecify.annotations.NullMarked;
