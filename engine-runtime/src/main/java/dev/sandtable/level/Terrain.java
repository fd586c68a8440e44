package dev.sandtable.level;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The ground as it was authored.
 *
 * @param layers one of each {@link LayerKind}, in their order
 * @param grounds the names of the ground types that the paint indexes; the first lies under all paint
 * @param splines in order of id
 */
public record Terrain(List<Layer> layers, List<String> grounds, List<PaintRule> rules, List<Spline> splines) {
    public static final int MIN_SIZE = 32;
    public static final int MAX_SIZE = 4096;
    public static final int MAX_GROUNDS = 64;
    public static final int MAX_SPLINES = 2000;
    public static final int STEPS_PER_METRE = 256;
    public static final int MAX_HEIGHT = 65535;

    /** The height of a new level, which lies at y = 0. */
    public static final int MID_HEIGHT = 32768;

    public Terrain {
        layers = List.copyOf(layers);
        grounds = List.copyOf(grounds);
        rules = List.copyOf(rules);
        splines = splines.stream().sorted(Comparator.comparing(Spline::id)).toList();
    }

    public static Terrain flat(int size, String baseGround) {
        return new Terrain(
                Arrays.stream(LayerKind.values())
                        .map(kind -> Layer.filled(kind.side(size), kind.blank()))
                        .toList(),
                List.of(baseGround),
                List.of(),
                List.of());
    }

    /** Tiles a side. */
    public int size() {
        return heights().side() - 1;
    }

    public Layer layer(LayerKind kind) {
        return layers.get(kind.ordinal());
    }

    public Layer heights() {
        return layer(LayerKind.HEIGHT);
    }

    public Layer paint() {
        return layer(LayerKind.PAINT);
    }

    public Terrain with(LayerKind kind, Layer layer) {
        var next = new ArrayList<>(layers);
        next.set(kind.ordinal(), layer);
        return new Terrain(next, grounds, rules, splines);
    }

    public Terrain withHeights(Layer next) {
        return with(LayerKind.HEIGHT, next);
    }

    public Terrain withPaint(Layer next) {
        return with(LayerKind.PAINT, next);
    }

    public Terrain withGrounds(List<String> next) {
        return new Terrain(layers, next, rules, splines);
    }

    public Terrain withRules(List<PaintRule> next) {
        return new Terrain(layers, grounds, next, splines);
    }

    public Terrain withSplines(List<Spline> next) {
        return new Terrain(layers, grounds, rules, next);
    }
}
