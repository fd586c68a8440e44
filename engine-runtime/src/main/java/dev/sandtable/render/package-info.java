/**
 * Turns a {@code Scene} into a picture: for the editor's viewport, the shipped game and screenshots alike.
 *
 * <p>Start at {@code Renderer}, or at {@code Viewport}, which runs one on its own thread. May read a match, and use
 * {@code ground}, {@code level}, {@code catalog}, {@code asset}, {@code gfx}, {@code platform} and {@code core}. It
 * changes none of them, and stays away from JavaFX and from Vulkan's own types.
 */
@NullMarked
package dev.sandtable.render;

import org.jspecify.annotations.NullMarked;
