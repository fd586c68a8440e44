package dev.sandtable.render;

import dev.sandtable.catalog.EffectType;
import dev.sandtable.catalog.Particles;

/**
 * One moment of an effect by itself, over a floor.
 *
 * @param once whether it is set off again and again, as by impacts, rather than lasting
 * @param yaw and {@code pitch} as a {@link Camera}'s
 * @param zoom 1 fits it in the picture
 */
public record Rehearsal(EffectType effect, double seconds, boolean once, double yaw, double pitch, double zoom) {
    /** A moment and a view that show what it is. */
    public static Rehearsal portrait(EffectType effect) {
        double burst = effect.emitters().stream()
                .filter(emitter -> emitter.burst() > 0)
                .mapToDouble(Particles::lifetime)
                .min()
                .orElse(0);
        return new Rehearsal(
                effect, burst * 0.45, burst > 0, 0, effect.emitters().isEmpty() ? 60 : 25, 1.4);
    }
}
