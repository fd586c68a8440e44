package dev.sandtable.render;

import dev.sandtable.catalog.EffectType;

/**
 * One moment of an effect by itself, over a floor.
 *
 * @param once whether it is set off again and again, as by impacts, rather than lasting
 * @param yaw and {@code pitch} as a {@link Camera}'s
 * @param zoom 1 fits it in the picture
 */
public record Rehearsal(EffectType effect, double seconds, boolean once, double yaw, double pitch, double zoom) {}
