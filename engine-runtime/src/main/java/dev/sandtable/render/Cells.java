package dev.sandtable.render;

import dev.sandtable.asset.Bounds;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PropType;
import dev.sandtable.catalog.UnitType;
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
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A level's entities and its splines' props on the GPU, in cells that each hold one run of one type. An edit rewrites
 * only the cells that it touches.
 */
final class Cells {
    private static final int CELL_BYTES = Herd.RUN * Instances.STRIDE;
    /** Changed cells that are no farther apart than this go up together. */
    private static final int MOST_SKIPPED = 16;

    /** The entities of one type, with no gaps. */
    private static final class Flock {
        final List<Entity> entities = new ArrayList<>();
        int[] starts = new int[4];
        int owned;
        // These two only ever widen.
        @Nullable
        Bounds box;

        float leastScale = Float.MAX_VALUE;

        int slot(int index) {
            return starts[index / Herd.RUN] + index % Herd.RUN;
        }
    }

    private final GrowingBuffer store;
    private final Map<String, Flock> flocks = new TreeMap<>();
    private final Map<EntityId, Integer> indices = new HashMap<>();
    private final Deque<Integer> spare = new ArrayDeque<>();
    private final BitSet stale = new BitSet();
    private final Bytes copy = new Bytes();
    private final Bytes one = new Bytes();
    private Level level;
    private Footing footing;
    private int uploads;

    Cells(Gfx gfx, Level level, Catalog catalog) {
        this.level = level;
        store = new GrowingBuffer(gfx, "entities");
        footing = Footing.of(level, catalog);
        level.entities().forEach(this::add);
        Ground.of(level).props().forEach(this::add);
    }

    /** {@code next} has the same size. */
    void update(Level next, Catalog catalog) {
        Level last = level;
        Footing lastFooting = footing;
        level = next;
        footing = Footing.of(next, catalog);
        Ground before = Ground.of(last);
        Ground after = Ground.of(next);
        apply(next.entities().changedSince(last.entities()));
        apply(after.props().changedSince(before.props()));
        List<Area> moved = new ArrayList<>(footing.decksChangedSince(lastFooting));
        for (ChunkAt chunk : after.heightsChangedSince(before)) {
            moved.add(new Area(chunk.x() * Chunk.SIDE - 1, chunk.z() * Chunk.SIDE - 1, Chunk.SIDE + 1, Chunk.SIDE + 1));
        }
        for (Area area : moved) {
            for (Entities entities : List.of(next.entities(), after.props())) {
                entities.within(area.x() - 1, area.z() - 1, area.right() + 1, area.bottom() + 1)
                        .forEach(this::write);
            }
        }
        if (!next.players().equals(last.players())) {
            next.entities().forEach(this::write);
        }
        flush();
    }

    private void apply(List<Entities.Change> changes) {
        for (Entities.Change change : changes) {
            Entity before = change.before();
            Entity after = change.after();
            if (before != null
                    && after != null
                    && before.type().equals(after.type())
                    && before.player() == after.player()) {
                write(after);
                continue;
            }
            if (before != null) {
                remove(before);
            }
            if (after != null) {
                add(after);
            }
        }
    }

    private void add(Entity entity) {
        Flock flock = flocks.computeIfAbsent(entity.type(), _ -> new Flock());
        int index = flock.entities.size();
        if (index % Herd.RUN == 0) {
            if (index / Herd.RUN == flock.starts.length) {
                flock.starts = Arrays.copyOf(flock.starts, 2 * flock.starts.length);
            }
            if (spare.isEmpty()) {
                spare.push(copy.size() / Instances.STRIDE);
                copy.room(CELL_BYTES).position(copy.size() + CELL_BYTES);
            }
            flock.starts[index / Herd.RUN] = spare.pop();
        }
        flock.entities.add(entity);
        flock.owned += entity.player() == 0 ? 0 : 1;
        indices.put(entity.id(), index);
        write(entity);
    }

    /** The last of its type takes its place. */
    private void remove(Entity entity) {
        Flock flock = Objects.requireNonNull(flocks.get(entity.type()));
        int index = Objects.requireNonNull(indices.remove(entity.id()));
        Entity last = flock.entities.removeLast();
        int left = flock.entities.size();
        flock.owned -= entity.player() == 0 ? 0 : 1;
        if (index < left) {
            indices.put(last.id(), index);
            write(last);
        }
        if (left % Herd.RUN == 0) {
            spare.push(flock.starts[left / Herd.RUN]);
        }
        if (left == 0) {
            flocks.remove(entity.type());
        }
    }

    private void write(Entity entity) {
        Flock flock = Objects.requireNonNull(flocks.get(entity.type()));
        int index = Objects.requireNonNull(indices.get(entity.id()));
        flock.entities.set(index, entity);
        float x = (float) entity.x();
        float y = (float) footing.heightOf(entity);
        float z = (float) entity.z();
        var origin = new Bounds(x, y, z, x, y, z);
        flock.box = flock.box == null ? origin : flock.box.union(origin);
        flock.leastScale = Math.min(flock.leastScale, (float) entity.scale());
        Instances.place(one, x, y, z, entity.facing(), entity.scale());
        Instances.finish(
                one, Instances.phase(entity.id().value()), footing, x, z, Instances.owner(level, entity.player()));
        Instances.tilt(one, entity.pitch(), entity.roll());
        ByteBuffer written = one.room(0);
        copy.room(0).put(flock.slot(index) * Instances.STRIDE, written, 0, Instances.STRIDE);
        written.clear();
        stale.set(flock.slot(index) / Herd.RUN);
    }

    private void flush() {
        store.holding(copy.size());
        for (int from = stale.nextSetBit(0), to; from >= 0; from = stale.nextSetBit(to)) {
            to = from + 1;
            for (int next = stale.nextSetBit(to); next >= 0 && next <= to + MOST_SKIPPED; next = stale.nextSetBit(to)) {
                to = next + 1;
            }
            store.write(from * CELL_BYTES, copy.room(0).slice(from * CELL_BYTES, (to - from) * CELL_BYTES));
        }
        uploads += stale.cardinality();
        stale.clear();
    }

    /** Counts the cells written so far. */
    int uploads() {
        return uploads;
    }

    /** A match leaves only the props. Comes outside any pass. */
    Herd herd(Scene scene, LookCache<Rig> rigs, Impostors impostors) {
        List<Herd.Group> groups = new ArrayList<>();
        flocks.forEach((name, flock) -> {
            if (shows(scene, name)) {
                groups.add(group(scene, name, flock, rigs.get(name), impostors));
            }
        });
        return new Herd(store.buffer(), groups);
    }

    /** As {@link #herd}, of those with these ids. */
    Herd only(Scene scene, LookCache<Rig> rigs, Set<Long> wanted) {
        Map<String, List<Entity>> byType = wanted.stream()
                .sorted()
                .map(id -> level.entities().get(new EntityId(id)))
                .filter(Objects::nonNull)
                .filter(entity -> shows(scene, entity.type()))
                .collect(Collectors.groupingBy(Entity::type, TreeMap::new, Collectors.toList()));
        List<Herd.Group> groups = new ArrayList<>();
        byType.forEach((name, entities) -> {
            Flock flock = Objects.requireNonNull(flocks.get(name));
            groups.add(group(scene, name, flock, rigs.get(name), null)
                    .only(entities.stream()
                            .map(Entity::id)
                            .map(indices::get)
                            .mapToInt(flock::slot)
                            .toArray()));
        });
        return new Herd(store.buffer(), groups);
    }

    private static boolean shows(Scene scene, String name) {
        return scene.match() == null
                || (!name.equals(Entity.START)
                        && scene.catalog()
                                .find(name, Placeable.class)
                                .map(PropType.class::isInstance)
                                .orElse(true));
    }

    private static Herd.Group group(Scene scene, String name, Flock flock, Rig rig, @Nullable Impostors impostors) {
        Placeable type = scene.catalog().find(name, Placeable.class).orElse(null);
        boolean deck = type instanceof PropType prop && prop.footprint().bridge();
        int count = flock.entities.size();
        Impostor impostor = impostors == null
                ? null
                : impostors.of(
                        new Impostor.Subject(rig, flock.owned > 0, false),
                        count,
                        Objects.requireNonNull(flock.box),
                        flock.leastScale);
        return new Herd.Group(
                rig,
                flock.starts,
                Herd.RUN,
                count,
                scene.seconds(),
                type instanceof UnitType unit ? Instances.ringRadius(unit) : 0,
                deck,
                impostor);
    }
}
