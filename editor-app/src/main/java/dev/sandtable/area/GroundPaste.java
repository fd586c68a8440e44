package dev.sandtable.area;

import dev.sandtable.core.BadInput;
import dev.sandtable.level.Area;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Turn;
import dev.sandtable.level.Water;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;

/** The layers' share of a {@link Paste}. */
final class GroundPaste {

    private final Paste paste;
    private final Region region;
    private final Terrain from;
    private final Terrain onto;
    private final List<String> grounds;
    private final int[] groundIndices;
    private int rise;
    private int cliffLevels;
    private boolean rimIsWet;

    GroundPaste(Paste paste, Terrain onto) {
        this.paste = paste;
        this.region = paste.clipping().region();
        this.from = paste.clipping().source().terrain();
        this.onto = onto;
        this.grounds = new ArrayList<>(onto.grounds());
        this.groundIndices = from.grounds().stream().mapToInt(grounds::indexOf).toArray();
        if (paste.options().heights() == Paste.Heights.ON_GROUND
                && paste.clipping().hasGround()) {
            meetRim();
        }
    }

    Terrain result() {
        Terrain next = onto;
        for (Part part : Part.values()) {
            for (LayerKind kind : part.layers()) {
                if (paste.clipping().parts().contains(part)) {
                    next = next.with(kind, layer(kind));
                }
            }
        }
        return next.withGrounds(grounds);
    }

    /** Cliffs move by whole levels, so they follow the greater part of the rim, and heights its mean. */
    private void meetRim() {
        Area bounds = region.bounds();
        var rises = new IntSummaryStatistics();
        var levels = new ArrayList<Integer>();
        for (Point corner : region.rim()) {
            Point source = Reframe.moved(corner, bounds.x(), bounds.z());
            Point target = paste.place(source);
            rises.accept(at(onto, LayerKind.HEIGHT, target) - at(from, LayerKind.HEIGHT, source));
            levels.add(Cliff.level(at(onto, LayerKind.CLIFF, target)) - Cliff.level(at(from, LayerKind.CLIFF, source)));
            rimIsWet |= at(onto, LayerKind.WATER, target) != Water.DRY;
        }
        Collections.sort(levels);
        rise = (int) Math.round(rises.getAverage());
        cliffLevels = levels.get(levels.size() / 2);
    }

    private static int at(Terrain terrain, LayerKind kind, Point corner) {
        return terrain.layer(kind).get((int) corner.x(), (int) corner.z());
    }

    private Layer layer(LayerKind kind) {
        Area source = region.bounds();
        Area target = paste.bounds();
        Turn turn = paste.turn();
        int lastX = kind.side(target.width()) - 1;
        int lastZ = kind.side(target.depth()) - 1;
        Layer layer = onto.layer(kind);
        Layer.Draft draft = layer.draft();
        var row = new int[kind.side(source.width())];
        for (int z = 0; z < kind.side(source.depth()); z++) {
            from.layer(kind).read(source.x() * kind.perTile(), source.z() * kind.perTile() + z, row.length, 1, row);
            for (int x = 0; x < row.length; x++) {
                int toX = target.x() * kind.perTile() + turn.x(x, z, lastX);
                int toZ = target.z() * kind.perTile() + turn.z(x, z, lastZ);
                int before = layer.get(toX, toZ);
                boolean bothBare = kind == LayerKind.PAINT && before == 0 && row[x] == 0;
                if (!bothBare
                        && toX >= 0
                        && toZ >= 0
                        && toX < layer.side()
                        && toZ < layer.side()
                        && region.holdsSample(kind, x, z)) {
                    int after = sample(kind, row[x], before, x, z);
                    if (after != before) {
                        draft.set(toX, toZ, after);
                    }
                }
            }
        }
        return draft.finish();
    }

    private int sample(LayerKind kind, int pasted, int before, int x, int z) {
        return switch (kind) {
            case HEIGHT ->
                Math.clamp(Math.round(before + (pasted + rise - before) * share(kind, x, z)), 0, Terrain.MAX_HEIGHT);
            case CLIFF -> cliff(pasted);
            case PAINT -> blended(renamed(pasted), before, share(kind, x, z));
            case WATER ->
                pasted != Water.DRY
                        ? Water.at(Water.surface(pasted) + rise + cliffLevels * Cliff.RISE)
                        : rimIsWet ? before : pasted;
            case ACCESS, FORD -> pasted;
        };
    }

    private double share(LayerKind kind, int x, int z) {
        double blend = paste.options().blend();
        double t = blend == 0 ? 1 : Math.min(1, region.inset(kind, x, z) / blend);
        return t * t * (3 - 2 * t);
    }

    private int cliff(int pasted) {
        int level = Math.clamp(Cliff.level(pasted) + (long) cliffLevels, 0, Cliff.LEVELS - 1);
        return !Cliff.isRamp(pasted)
                ? level
                : Cliff.withRamp(
                        level,
                        Math.clamp(
                                Cliff.height(pasted) + (long) cliffLevels * Cliff.RISE,
                                Cliff.heightOfLevel(0),
                                Cliff.heightOfLevel(Cliff.LEVELS - 1)));
    }

    private int renamed(int sample) {
        admit(Paint.firstType(sample), Paint.firstWeight(sample));
        admit(Paint.secondType(sample), Paint.secondWeight(sample));
        return Paint.renumbered(sample, groundIndices);
    }

    /** The level gains only the ground types that show in what is pasted. */
    private void admit(int sourceIndex, int weight) {
        if (weight > 0 && groundIndices[sourceIndex] < 0) {
            if (grounds.size() == Terrain.MAX_GROUNDS) {
                throw new BadInput(
                        "",
                        "the level would have more than " + Terrain.MAX_GROUNDS + " ground types",
                        "Paste without paint, or replace a type that the level uses");
            }
            groundIndices[sourceIndex] = grounds.size();
            grounds.add(from.grounds().get(sourceIndex));
        }
    }

    private static int blended(int pasted, int before, double share) {
        if (share >= 1) {
            return pasted;
        }
        int first = (int) (Paint.firstWeight(pasted) * share);
        int second = (int) (Paint.secondWeight(pasted) * share);
        int thinned = Paint.erase(before, (int) (Paint.FULL * share) - first - second);
        return Paint.cover(Paint.cover(thinned, Paint.secondType(pasted), second), Paint.firstType(pasted), first);
    }
}
