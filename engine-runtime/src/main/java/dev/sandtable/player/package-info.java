/**
 * The shipped game's {@code Main}, and the playing that it shares with {@code sandtable play} and {@code replay}.
 *
 * <p>Only wiring: no rule of the game lives here. May use every other package of the engine. Only {@code GameWindow}
 * touches graphics, so a headless run loads no Vulkan or SDL.
 */
@NullMarked
package dev.sandtable.player;

import org.jspecify.annotations.NullMarked;
