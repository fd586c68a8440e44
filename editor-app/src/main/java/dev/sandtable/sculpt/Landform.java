package dev.sandtable.sculpt;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The brush images that every project has. */
public enum Landform {
    MOUNTAIN,
    RIDGE,
    MESA,
    CRATER,
    DUNES,
    HILLS,
    ROCKS;

    private static final Map<Landform, BrushImage> DRAWN = new ConcurrentHashMap<>();

    /** As verbs spell it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Optional<Landform> named(String word) {
        return Arrays.stream(values()).filter(form -> form.word().equals(word)).findFirst();
    }

    /** Drawn when first asked for. */
    public BrushImage image() {
        return DRAWN.computeIfAbsent(this, form -> new BrushImage(form::height));
    }

    private double height(double x, double z) {
        double away = Math.sqrt(x * x + z * z);
        double wander = Noise.fractal(ordinal() * 10, 1.6 * x, 1.6 * z, 3);
        return switch (this) {
            case MOUNTAIN -> flank(away + 0.1 * wander) * (0.45 + 0.55 * crests(1.9 * x, 1.9 * z));
            case RIDGE ->
                flank(Math.abs(z + 0.16 * wander) * 1.5)
                        * step(1, 0.25, Math.abs(x))
                        * (0.6 + 0.4 * crests(3 * x, 1.5 * z));
            case MESA -> 0.7 * step(0.62, 0.46, away + 0.15 * wander) + 0.3 * step(0.95, 0.45, away + 0.15 * wander);
            case CRATER -> {
                double ring = away + 0.05 * wander;
                yield Math.min(step(0.12, 0.6, ring), flank((ring - 0.5) * 2.1)) * (0.85 + 0.15 * crests(3 * x, 3 * z));
            }
            case DUNES -> {
                double phase = 2 * x + 0.45 * Noise.fractal(3, x, 1.8 * z, 2);
                double within = phase - Math.floor(phase);
                yield Math.min(step(0, 0.85, within), step(1, 0.6, within)) * step(1.15, 0.3, away);
            }
            case HILLS -> step(-0.6, 0.9, Noise.fractal(5, 2.2 * x, 2.2 * z, 2)) * step(1.15, 0.3, away);
            case ROCKS ->
                step(0.05, 0.3, Noise.fractal(9, 3.5 * x, 3.5 * z, 3)) * (0.75 + 0.4 * wander) * step(1.1, 0.5, away);
        };
    }

    /** A hollow slope from 1 at the middle to 0 at a distance of 1. */
    private static double flank(double away) {
        double t = Math.max(0, 1 - away);
        return t * Math.sqrt(t);
    }

    private static double step(double from, double to, double value) {
        return Falloff.SMOOTH.at(Math.clamp((value - from) / (to - from), 0, 1));
    }

    /** Sharp ridges that branch, from 0 to about 1. */
    private static double crests(double x, double z) {
        double sum = 0;
        double weight = 0.6;
        for (int octave = 1; octave <= 8; octave *= 2) {
            double crest = 1 - Math.abs(Noise.at(octave, octave * (0.8 * x + 0.6 * z), octave * (0.8 * z - 0.6 * x)));
            sum += weight * crest * crest;
            weight *= 0.42;
        }
        return sum;
    }
}
