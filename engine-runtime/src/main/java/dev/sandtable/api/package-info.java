/**
 * All that a game sees of the engine. Start at {@link dev.sandtable.api.Rules}.
 *
 * <p>Lengths are metres, angles are degrees, colours are 0xAARRGGBB, and no argument or result is null. Later versions only add: a game implements
 * {@code Rules}, {@code Screen} and {@code Order}, and the engine implements the other interfaces, which may gain methods as
 * enums may gain constants. Uses no other package.
 */
@NullMarked
package dev.sandtable.api;

import org.jspecify.annotations.NullMarked;
