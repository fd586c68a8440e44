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
import java.nio.FloatBuffer;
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

    /** Less than this many pixels from its foot to its farthest corner, a model is not drawn, or casts no shadow. */
    private static final double LEAST_PIXELS = 0.7;

    private static final double LEAST_CASTER_PIXELS = 3;

    /**
     * The entities of one type in a cell, with the box round their origins.
     *
     * @param places x, y, z and scale of each
     */
    private record Run(String type, int first, float[] places, Vector3f min, Vector3f max, float largestScale) {}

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
        List<ChunkAt> reshaped = Ground.of(next).heightsChangedSince(Ground.of(level));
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
        for (ChunkAt chunk : reshaped) {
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

    /** Adds what the camera sees, or what casts shadows, each type's batches together. A match leaves only the props. */
    void collect(Scene scene, LookCache<Rig> rigs, View view, boolean casters, List<Batch> out) {
        FrustumIntersection frustum = casters ? view.casting : view.seen;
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
                if (cell.buffer == null
                        || !frustum.testAab(min.x - r, min.y - r, min.z - r, max.x + r, max.y + r, max.z + r)) {
                    continue;
                }
                Vector3f eye = view.eye;
                double pixel = view.pixelAt(
                        Math.clamp(eye.x, min.x, max.x),
                        Math.clamp(eye.y, min.y, max.y),
                        Math.clamp(eye.z, min.z, max.z));
                Placeable type = scene.catalog().find(run.type, Placeable.class).orElse(null);
                if (r > pixel * (casters ? LEAST_CASTER_PIXELS : LEAST_PIXELS)
                        && (scene.match() == null || type == null || type instanceof PropType)) {
                    float ring = type instanceof UnitType unit ? Instances.ringRadius(unit) : 0;
                    int count = run.places.length / 4;
                    var batch = new Batch(
                            rig, cell.buffer, run.first, count, scene.seconds(), ring, pixel / run.largestScale);
                    add(batch, run.places, frustum, byType.computeIfAbsent(run.type, _ -> new ArrayList<>()));
                }
            }
        }
        byType.values().forEach(out::addAll);
    }

    /** On a GPU a draw costs more than a model out of sight; on a software driver it is the other way round. */
    private void add(Batch batch, float[] places, FrustumIntersection frustum, List<Batch> out) {
        if (!gfx.device().software()) {
            out.add(batch);
            return;
        }
        int from = 0;
        for (int i = 0; i <= batch.count(); i++) {
            int at = i * 4;
            if (i == batch.count()
                    || !batch.rig().touches(frustum, places[at], places[at + 1], places[at + 2], places[at + 3])) {
                if (i > from) {
                    out.add(new Batch(
                            batch.rig(),
                            batch.buffer(),
                            batch.first() + from,
                            i - from,
                            batch.idleSeconds(),
                            batch.ring(),
                            batch.pixel()));
                }
                from = i + 1;
            }
        }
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
            var places = FloatBuffer.allocate(entities.size() * 4);
            for (Entity entity : entities) {
                double y = ground.heightAt(entity.x(), entity.z()) + entity.lift();
                int row = Instances.phase(entity.id().value());
                Instances.place(bytes, entity.x(), y, entity.z(), entity.facing(), entity.scale());
                Instances.finish(bytes, row, ground, entity.x(), entity.z(), Instances.owner(level, entity.player()));
                var origin = new Vector3f((float) entity.x(), (float) y, (float) entity.z());
                places.put(origin.x).put(origin.y).put(origin.z).put((float) entity.scale());
                min.min(origin);
                max.max(origin);
                largest = Math.max(largest, entity.scale());
            }
            cell.runs.add(new Run(type, first, places.array(), min, max, (float) largest));
        });
        cell.buffer = byType.isEmpty() ? null : bytes.upload(gfx, "entities", Lifetime.LEVEL);
        cell.stale = false;
        uploads++;
    }
}
