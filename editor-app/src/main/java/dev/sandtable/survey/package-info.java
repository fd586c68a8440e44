/**
 * The map as the game will see it: what fits where, what is wrong with a level, and how far its places are apart.
 *
 * <p>Start at {@code LevelCheck}. It has no rule of its own for walking or building: all come from {@code nav}. May use
 * the engine's packages. Stays away from JavaFX and files.
 */
@NullMarked
package dev.sandtable.survey;

import org.jspecify.annotations.NullMarked;
