package dev.sandtable.render;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PropType;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.ground.Footing;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Area;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.render.Instances.Batch;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.FrustumIntersection;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A level's entities and its splines' props on the GPU, in a buffer for each chunk of ground. An edit rewrites only the cells it touches. */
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
    private Footing footing;
    private int uploads;

    Cells(Gfx gfx, Level level, Catalog catalog) {
        this.gfx = gfx;
        this.level = level;
        footing = Footing.of(level, catalog);
        across = Math.ceilDiv(level.size(), SIDE);
        Stream.concat(level.entities().stream(), Ground.of(level).props().stream())
                .forEach(entity -> touch(entity).entities.put(entity.id(), entity));
    }

    /** {@code next} has the same size. */
    void update(Level next, Catalog catalog) {
        Ground before = Ground.of(level);
        Ground after = Ground.of(next);
        List<ChunkAt> reshaped = after.heightsChangedSince(before);
        apply(next.entities().changedSince(level.entities()));
        apply(after.props().changedSince(before.props()));
        if (!next.players().equals(level.players())) {
            cells.values().forEach(cell -> cell.stale = true);
        }
        Footing nextFooting = Footing.of(next, catalog);
        for (Area deck : nextFooting.decksChangedSince(footing)) {
            spoil(deck.x() - 1, deck.z() - 1, deck.right() + 1, deck.bottom() + 1);
        }
        level = next;
        footing = nextFooting;
        for (ChunkAt chunk : reshaped) {
            spoil(chunk.x() * SIDE - 2, chunk.z() * SIDE - 2, chunk.x() * SIDE + SIDE + 1, chunk.z() * SIDE + SIDE + 1);
        }
    }

    private void apply(List<Entities.Change> changes) {
        for (Entities.Change change : changes) {
            if (change.before() != null) {
                touch(change.before()).entities.remove(change.id());
            }
            if (change.after() != null) {
                touch(change.after()).entities.put(change.id(), change.after());
            }
        }
    }

    /** Has the cells that touch a rectangle, in metres, written again. */
    private void spoil(int left, int top, int right, int bottom) {
        for (int z = top / SIDE; z <= bottom / SIDE; z++) {
            for (int x = left / SIDE; x <= right / SIDE; x++) {
                Cell cell = cells.get(key(x, z));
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
                        && (scene.match() == null || isScenery(run.type, type))) {
                    float ring = type instanceof UnitType unit ? Instances.ringRadius(unit) : 0;
                    int count = run.places.length / 4;
                    var batch = new Batch(
                            rig,
                            cell.buffer,
                            run.first,
                            count,
                            scene.seconds(),
                            ring,
                            pixel / run.largestScale,
                            type instanceof PropType prop && prop.footprint().bridge());
                    add(batch, run.places, frustum, byType.computeIfAbsent(run.type, _ -> new ArrayList<>()));
                }
            }
        }
        byType.values().forEach(out::addAll);
    }

    private static boolean isScenery(String name, @Nullable Placeable type) {
        return !name.equals(Entity.START) && (type == null || type instanceof PropType);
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
                            batch.pixel(),
                            batch.deck()));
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
        Map<String, List<Entity>> byType = cell.entities.values().stream()
                .collect(Collectors.groupingBy(Entity::type, TreeMap::new, Collectors.toList()));
        byType.forEach((type, entities) -> {
            int first = bytes.size() / Instances.STRIDE;
            var min = new Vector3f(Float.MAX_VALUE);
            var max = new Vector3f(-Float.MAX_VALUE);
            double largest = 0;
            var places = FloatBuffer.allocate(entities.size() * 4);
            for (Entity entity : entities) {
                double y = footing.heightOf(entity);
                int row = Instances.phase(entity.id().value());
                Instances.place(bytes, entity.x(), y, entity.z(), entity.facing(), entity.scale());
                Instances.finish(bytes, row, footing, entity.x(), entity.z(), Instances.owner(level, entity.player()));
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
