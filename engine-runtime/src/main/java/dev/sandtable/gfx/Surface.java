package dev.sandtable.gfx;

import java.util.List;
import java.util.function.LongUnaryOperator;

/**
 * A window to present to, as plain values.
 *
 * @param extensions the instance extensions that the window system needs
 * @param create from the address of an instance to a new surface, which the {@link Gfx} then owns
 */
public record Surface(List<String> extensions, LongUnaryOperator create) {}
