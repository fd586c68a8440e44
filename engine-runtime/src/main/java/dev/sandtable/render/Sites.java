package dev.sandtable.render;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.ground.Footing;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Where a level's entities of a few types stand. It follows edits, so a frame never looks at the other entities. */
final class Sites {
    private static final int SIDE = 64;

    /** An entity with the height of its foot. */
    record Site(Entity entity, float y) {}

    private static final class Cell {
        final Map<EntityId, Entity> entities = new TreeMap<>();
        final Vector3f least = new Vector3f();
        final Vector3f most = new Vector3f();
        /** Null when the entities or the ground under them have changed. */
        @Nullable
        List<Site> sites;

        float largestScale;
        float distance;
    }

    private final Map<Integer, Cell> cells = new TreeMap<>();
    private Set<String> types = Set.of();
    private @Nullable Level level;
    private @Nullable Footing footing;

    void update(Level next, Catalog catalog, Set<String> wanted) {
        Footing nextFooting = Footing.of(next, catalog);
        Ground after = Ground.of(next);
        if (level == null || footing == null || level.size() != next.size() || !wanted.equals(types)) {
            types = wanted;
            cells.clear();
            if (!wanted.isEmpty()) {
                next.entities().forEach(this::add);
                after.props().forEach(this::add);
            }
        } else if (!wanted.isEmpty()) {
            Ground before = Ground.of(level);
            apply(next.entities().changedSince(level.entities()));
            apply(after.props().changedSince(before.props()));
            for (ChunkAt chunk : after.heightsChangedSince(before)) {
                spoil(
                        chunk.x() * Chunk.SIDE,
                        chunk.z() * Chunk.SIDE,
                        (chunk.x() + 1) * Chunk.SIDE,
                        (chunk.z() + 1) * Chunk.SIDE);
            }
            nextFooting
                    .decksChangedSince(footing)
                    .forEach(deck -> spoil(deck.x(), deck.z(), deck.right(), deck.bottom()));
        }
        level = next;
        footing = nextFooting;
    }

    /**
     * Those that may be in view, roughly the nearest first.
     *
     * @param reach how far from one of scale 1 anything is drawn, in metres
     * @param range the distance from the eye beyond which one of scale 1 does not show
     */
    Stream<Site> near(View view, float reach, float range) {
        List<Cell> found = new ArrayList<>();
        Vector3f eye = view.eye;
        for (Cell cell : cells.values()) {
            if (cell.sites == null) {
                measure(cell);
            }
            Vector3f least = cell.least;
            Vector3f most = cell.most;
            float r = reach * cell.largestScale;
            cell.distance = eye.distance(
                    Math.clamp(eye.x, least.x, most.x),
                    Math.clamp(eye.y, least.y, most.y),
                    Math.clamp(eye.z, least.z, most.z));
            if (cell.distance < range * cell.largestScale
                    && view.seen.testAab(least.x - r, least.y - r, least.z - r, most.x + r, most.y + r, most.z + r)) {
                found.add(cell);
            }
        }
        found.sort(Comparator.comparingDouble(cell -> cell.distance));
        return found.stream().flatMap(cell -> Objects.requireNonNull(cell.sites).stream());
    }

    private void measure(Cell cell) {
        List<Site> sites = new ArrayList<>();
        cell.least.set(Float.MAX_VALUE);
        cell.most.set(-Float.MAX_VALUE);
        cell.largestScale = 0;
        for (Entity entity : cell.entities.values()) {
            var foot = new Vector3f(
                    (float) entity.x(), (float) Objects.requireNonNull(footing).heightOf(entity), (float) entity.z());
            sites.add(new Site(entity, foot.y));
            cell.least.min(foot);
            cell.most.max(foot);
            cell.largestScale = Math.max(cell.largestScale, (float) entity.scale());
        }
        cell.sites = sites;
    }

    private void apply(List<Entities.Change> changes) {
        for (Entities.Change change : changes) {
            Entity before = change.before();
            if (before != null) {
                cells.computeIfPresent(key(before.x(), before.z()), (_, cell) -> {
                    if (cell.entities.remove(before.id()) != null) {
                        cell.sites = null;
                    }
                    return cell.entities.isEmpty() ? null : cell;
                });
            }
            if (change.after() != null) {
                add(change.after());
            }
        }
    }

    private void add(Entity entity) {
        if (types.contains(entity.type())) {
            Cell cell = cells.computeIfAbsent(key(entity.x(), entity.z()), _ -> new Cell());
            cell.entities.put(entity.id(), entity);
            cell.sites = null;
        }
    }

    private void spoil(int left, int top, int right, int bottom) {
        for (int z = (top - 1) / SIDE; z <= (bottom + 1) / SIDE; z++) {
            for (int x = (left - 1) / SIDE; x <= (right + 1) / SIDE; x++) {
                Cell cell = cells.get(key(x * SIDE, z * SIDE));
                if (cell != null) {
                    cell.sites = null;
                }
            }
        }
    }

    private static int key(double x, double z) {
        return (((int) z / SIDE) << 16) + (int) x / SIDE;
    }
}
