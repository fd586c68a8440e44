package dev.sandtable.render;

import dev.sandtable.asset.Bounds;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Lamp;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PropType;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.ground.Footing;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.match.MatchView;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Finds the lamps that light a picture. It keeps the entities that carry any by cell, and never looks at the others. */
final class Lamps {
    private static final int CELL_METRES = 64;
    /** A lamp whose light spans fewer pixels than this is left out. */
    private static final double LEAST_PIXELS = 1.5;

    private final Map<Integer, Map<EntityId, Entity>> cells = new TreeMap<>();
    private final Map<String, Placeable> lit = new HashMap<>();
    private @Nullable Catalog catalog;
    private Entities entities = Entities.EMPTY;
    private Entities props = Entities.EMPTY;
    /** The farthest that any type's light reaches from its foot, at a scale of 1. */
    private double reach;

    @SuppressWarnings("ReferenceEquality")
    void update(Level level, Catalog next) {
        if (next != catalog) {
            catalog = next;
            Set<String> before = Set.copyOf(lit.keySet());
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
            if (!lit.keySet().equals(before)) {
                cells.clear();
                entities = Entities.EMPTY;
                props = Entities.EMPTY;
            }
        }
        if (!lit.isEmpty()) {
            apply(level.entities().changedSince(entities));
            apply(Ground.of(level).props().changedSince(props));
            entities = level.entities();
            props = Ground.of(level).props();
        }
    }

    private static double reach(Lamp lamp) {
        return lamp.radius() + Vector3d.length(lamp.x(), lamp.y(), lamp.z());
    }

    private void apply(List<Entities.Change> changes) {
        for (Entities.Change change : changes) {
            if (change.before() instanceof Entity before && lit.containsKey(before.type())) {
                cell(before).remove(change.id());
            }
            if (change.after() instanceof Entity after && lit.containsKey(after.type())) {
                cell(after).put(change.id(), after);
            }
        }
    }

    private Map<EntityId, Entity> cell(Entity entity) {
        return cells.computeIfAbsent(
                ((int) entity.z() / CELL_METRES) << 16 | ((int) entity.x() / CELL_METRES), _ -> new TreeMap<>());
    }

    boolean isEmpty() {
        return lit.isEmpty();
    }

    /** {@code box} holds the ground in view. */
    LampGrid gather(Scene scene, @Nullable MatchView match, float fraction, View view, Bounds box) {
        var grid = new LampGrid(view);
        if (lit.isEmpty()) {
            return grid;
        }
        Footing footing = Footing.of(scene.level(), scene.catalog());
        float margin = (float) reach * 2;
        cells.forEach((key, cell) -> {
            float x = (float) ((key & 0xffff) * CELL_METRES);
            float z = (float) ((key >> 16) * CELL_METRES);
            double pixel = view.pixelAt(
                    Math.clamp(view.eye.x, x, x + CELL_METRES),
                    Math.clamp(view.eye.y, box.minY(), box.maxY()),
                    Math.clamp(view.eye.z, z, z + CELL_METRES));
            if (reach > pixel * LEAST_PIXELS
                    && view.seen.testAab(
                            x - margin,
                            box.minY() - margin,
                            z - margin,
                            x + CELL_METRES + margin,
                            box.maxY() + margin,
                            z + CELL_METRES + margin)) {
                for (Entity entity : cell.values()) {
                    Placeable type = Objects.requireNonNull(lit.get(entity.type()));
                    if (match == null || type instanceof PropType) {
                        add(
                                grid,
                                type,
                                entity.x(),
                                footing.heightOf(entity),
                                entity.z(),
                                entity.facing(),
                                entity.scale());
                    }
                }
            }
        });
        if (match != null) {
            gatherUnits(grid, match, fraction, footing);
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
            if (type != null && units.activity[row] != MatchView.Activity.DEAD) {
                float x = units.x(row, fraction);
                float z = units.z(row, fraction);
                add(
                        grid,
                        type,
                        x,
                        footing.heightAt(x, z) + units.lift[row],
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
