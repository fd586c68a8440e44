package dev.sandtable.render;

import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PropType;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Patch;
import dev.sandtable.render.Instances.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.joml.FrustumIntersection;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A level's entities on the GPU, in a buffer for each chunk of ground. An edit rewrites only the cells it touches. */
final class Cells {
    private static final int SIDE = Chunk.SIDE;

    /** The entities of one type in a cell, with the box round their origins. */
    private record Run(String type, int first, int count, Vector3f min, Vector3f max, float largestScale) {}

    private static final class Cell {
        final Map<EntityId, Entity> entities = new TreeMap<>();
        final List<Run> runs = new ArrayList<>();
        Gfx.@Nullable Buffer buffer;
        boolean stale;
    }

    private final Gfx gfx;
    private final int across;
    private final Map<Integer, Cell> cells = new TreeMap<>();
    private final Bytes bytes = new Bytes();
    private Level level;
    private int uploads;

    Cells(Gfx gfx, Level level) {
        this.gfx = gfx;
        this.level = level;
        across = Math.ceilDiv(level.size(), SIDE);
        level.entities().forEach(entity -> touch(entity).entities.put(entity.id(), entity));
    }

    /** {@code next} has the same size. */
    void update(Level next) {
        Patch patch = Patch.between(level, next);
        level = next;
        for (Entities.Change change : patch.entities()) {
            if (change.before() != null) {
                touch(change.before()).entities.remove(change.id());
            }
            if (change.after() != null) {
                touch(change.after()).entities.put(change.id(), change.after());
            }
        }
        if (patch.players()) {
            cells.values().forEach(cell -> cell.stale = true);
        }
        for (ChunkAt chunk : patch.heights()) {
            for (int i = 0; i < 9; i++) {
                Cell cell = cells.get(key(chunk.x() + i % 3 - 1, chunk.z() + i / 3 - 1));
                if (cell != null) {
                    cell.stale = true;
                }
            }
        }
    }

    private int key(int x, int z) {
        return Math.clamp(z, 0, across - 1) * across + Math.clamp(x, 0, across - 1);
    }

    private Cell touch(Entity entity) {
        Cell cell = cells.computeIfAbsent(key((int) entity.x() / SIDE, (int) entity.z() / SIDE), _ -> new Cell());
        cell.stale = true;
        return cell;
    }

    /** Counts the cells written so far. */
    int uploads() {
        return uploads;
    }

    /** Adds what lies in a frustum, each type's batches together. With a match, only props are the level's. */
    void collect(Scene scene, LookCache<Rig> rigs, FrustumIntersection frustum, List<Batch> out) {
        Map<String, List<Batch>> byType = new TreeMap<>();
        for (Cell cell : cells.values()) {
            if (cell.stale) {
                write(cell);
            }
            for (Run run : cell.runs) {
                Rig rig = rigs.get(run.type);
                float r = rig.reach * run.largestScale;
                Vector3f min = run.min;
                Vector3f max = run.max;
                if (cell.buffer == null || !frustum.testAab(min.x - r, min.y - r, min.z - r, max.x + r, max.y + r, max.z + r)) {
                    continue;
                }
                Placeable type = scene.catalog().find(run.type, Placeable.class).orElse(null);
                if (scene.match() == null || type == null || type instanceof PropType) {
                    float ring = type instanceof UnitType unit ? Instances.ringRadius(unit) : 0;
                    byType.computeIfAbsent(run.type, _ -> new ArrayList<>())
                            .add(new Batch(rig, cell.buffer, run.first, run.count, scene.seconds(), ring));
                }
            }
        }
        byType.values().forEach(out::addAll);
    }

    private void write(Cell cell) {
        if (cell.buffer != null) {
            gfx.destroy(cell.buffer);
        }
        cell.runs.clear();
        Ground ground = Ground.of(level);
        Map<String, List<Entity>> byType = cell.entities.values().stream()
                .collect(Collectors.groupingBy(Entity::type, TreeMap::new, Collectors.toList()));
        byType.forEach((type, entities) -> {
            int first = bytes.size() / Instances.STRIDE;
            var min = new Vector3f(Float.MAX_VALUE);
            var max = new Vector3f(-Float.MAX_VALUE);
            double largest = 0;
            for (Entity entity : entities) {
                double y = ground.heightAt(entity.x(), entity.z()) + entity.lift();
                int row = Instances.phase(entity.id().value());
                Instances.place(bytes, entity.x(), y, entity.z(), entity.facing(), entity.scale());
                Instances.finish(bytes, row, ground, entity.x(), entity.z(), Instances.owner(level, entity.player()));
                var origin = new Vector3f((float) entity.x(), (float) y, (float) entity.z());
                min.min(origin);
                max.max(origin);
                largest = Math.max(largest, entity.scale());
            }
            cell.runs.add(new Run(type, first, entities.size(), min, max, (float) largest));
        });
        cell.buffer = byType.isEmpty() ? null : bytes.upload(gfx, "entities", Lifetime.LEVEL);
        cell.stale = false;
        uploads++;
    }
}
