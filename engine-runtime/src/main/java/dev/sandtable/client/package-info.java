/**
 * Turns a person's input into a camera, an overlay and orders, alike in the editor and in a shipped game.
 *
 * <p>Start at {@code Client}, which also runs a game's {@code Screen}. May use {@code audio},
 * {@code render}'s value types, {@code match} and the layers below them. Stays away from JavaFX, SDL and clocks: the host
 * says how much time has passed.
 */
@NullMarked
package dev.sandtable.client;

import org.jspecify.annotations.NullMarked;
