/**
 * Play as N players: a relay on loopback, and a game process for each player behind a line of its own.
 *
 * <p>Start at {@code Playtest}. A player's process is {@code PlayerMain}: it is handed a {@code Brief} on its standard
 * input, answers with {@code News} on its standard output, and ends when that input closes, so it cannot outlive the
 * editor. May use {@code cook}, {@code player} and the layers below them.
 */
@NullMarked
package dev.sandtable.playtest;

import org.jspecify.annotations.NullMarked;
