package dev.sandtable.render;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Lamp;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PropType;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.ground.Footing;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.match.MatchView;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Finds the lamps that light a picture. */
final class Lamps {

    private final Sites sites = new Sites();
    private final Map<String, Placeable> lit = new HashMap<>();
    private @Nullable Catalog catalog;

    /** The farthest that any type's light reaches from its foot, at a scale of 1. */
    private double reach;

    @SuppressWarnings("ReferenceEquality")
    void update(Level level, Catalog next) {
        if (next != catalog) {
            catalog = next;

            lit.clear();
            for (TypeEntry entry : next.entries()) {
                if (entry.value() instanceof Placeable type
                        && !type.look().lights().isEmpty()) {
                    lit.put(entry.name(), type);
                }
            }
            reach = lit.values().stream()
                    .flatMap(type -> type.look().lights().stream())
                    .mapToDouble(Lamps::reach)
                    .max()
                    .orElse(0);
        }
        sites.update(level, next, Set.copyOf(lit.keySet()));
    }

    private static double reach(Lamp lamp) {
        return lamp.radius() + Vector3d.length(lamp.x(), lamp.y(), lamp.z());
    }

    boolean isEmpty() {
        return lit.isEmpty();
    }

    LampGrid gather(Scene scene, @Nullable MatchView match, float fraction, View view) {
        var grid = new LampGrid(view);
        if (lit.isEmpty()) {
            return grid;
        }
        double range = reach / grid.leastSize;
        sites.near(view, (float) reach, (float) range).forEach(site -> {
            Entity entity = site.entity();
            Placeable type = Objects.requireNonNull(lit.get(entity.type()));
            if (match == null || type instanceof PropType) {
                add(grid, type, entity.x(), site.y(), entity.z(), entity.facing(), entity.scale());
            }
        });
        if (match != null) {
            gatherUnits(grid, match, fraction, Footing.of(scene.level(), scene.catalog()));
        }
        return grid;
    }

    private void gatherUnits(LampGrid grid, MatchView match, float fraction, Footing footing) {
        @Nullable Placeable[] types = match.typeNames().stream().map(lit::get).toArray(Placeable[]::new);
        if (Arrays.stream(types).allMatch(type -> type == null || type instanceof PropType)) {
            return;
        }
        MatchView.Units units = match.units;
        for (int row = 0; row < units.count; row++) {
            Placeable type = types[units.type[row]];
            if (type != null && units.seen[row] && units.activity[row] != MatchView.Activity.DEAD) {
                float x = units.x(row, fraction);
                float z = units.z(row, fraction);
                add(
                        grid,
                        type,
                        x,
                        units.foot(row, footing.heightAt(x, z)),
                        z,
                        units.facing(row, fraction),
                        units.scale[row]);
            }
        }
    }

    private static void add(LampGrid grid, Placeable type, double x, double y, double z, double facing, double scale) {
        double sin = Math.sin(Math.toRadians(facing)) * scale;
        double cos = Math.cos(Math.toRadians(facing)) * scale;
        for (Lamp lamp : type.look().lights()) {
            grid.add(
                    (float) (x + lamp.x() * cos + lamp.z() * sin),
                    (float) (y + lamp.y() * scale),
                    (float) (z + lamp.z() * cos - lamp.x() * sin),
                    lamp);
        }
    }
}
