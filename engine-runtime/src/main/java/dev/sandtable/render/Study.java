package dev.sandtable.render;

import dev.sandtable.asset.AssetPath;

/**
 * One look at a model by itself, as an artist turns it over.
 *
 * @param clip the clip that it is {@code seconds} into, looping; empty for its rest pose
 * @param yaw and {@code pitch} as a {@link Camera}'s
 * @param zoom 1 fits it in the picture from any side
 * @param withPerson whether a figure {@link #PERSON_METRES} tall stands beside it, for scale
 */
public record Study(
        AssetPath model, String clip, double seconds, double yaw, double pitch, double zoom, boolean withPerson) {
    public static final double PERSON_METRES = 1.8;
}
