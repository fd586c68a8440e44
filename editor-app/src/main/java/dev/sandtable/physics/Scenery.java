package dev.sandtable.physics;

import com.github.stephengold.joltjni.BodyId;
import com.github.stephengold.joltjni.ShapeRefC;
import dev.sandtable.arrange.Plot;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PropType;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.ground.Footing;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.render.Solids;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Gives the ground, buildings and props bodies, but only round the places that it is asked about. */
final class Scenery implements AutoCloseable {
    /** Places are rounded to squares this many metres wide. */
    private static final int SQUARE = 8;
    /** All within this of a square is built. */
    private static final int NEAR = 16;
    /** How far from its origin the largest model is still found. */
    private static final int WIDEST = 64;
    /** What units walk through is solid only if it is rigid and at least this tall, as an arch is. */
    private static final double TALL = 1.5;

    private record Square(int x, int z) {}

    private record Piece(@Nullable Entity entity, float y, ShapeRefC shape, List<BodyId> bodies) {}

    private record Collider(
            Solids.Solid solid,
            Placeable type,
            @Nullable ShapeRefC shape,
            @Nullable ShapeRefC leaves) {
        void close() {
            Stream.of(shape, leaves).filter(Objects::nonNull).forEach(ShapeRefC::close);
        }
    }

    private final Space space;
    private final Solids solids = new Solids();
    private final Map<String, Collider> colliders = new HashMap<>();
    /** By {@link ChunkAt} or {@link EntityId}. */
    private final Map<Object, Piece> pieces = new LinkedHashMap<>();

    private final Set<Square> built = new HashSet<>();
    private final Set<EntityId> loose = new HashSet<>();
    private Course course;
    private Ground ground;
    private Footing footing;

    Scenery(Space space, Course course) {
        this.space = space;
        this.course = course;
        ground = Ground.of(course.level());
        footing = Footing.of(course.level(), course.catalog());
    }

    Ground ground() {
        return ground;
    }

    Footing footing() {
        return footing;
    }

    int bodies() {
        return pieces.size();
    }

    Solids.Solid solid(String type) {
        return solids.of(type, course.catalog(), course.assets());
    }

    /** What has changed is built again by the next {@link #onlyAround}. */
    @SuppressWarnings("ReferenceEquality")
    void follow(Course next) {
        if (next.level() == course.level() && next.catalog() == course.catalog() && next.assets() == course.assets()) {
            return;
        }
        Ground after = Ground.of(next.level());
        List<ChunkAt> changed = after.heightsChangedSince(ground);
        boolean resized = after.size() != ground.size();
        // A chunk's mesh reads a few corners of its neighbours.
        removeIf(key -> resized
                || (key instanceof ChunkAt chunk
                        && changed.stream()
                                .anyMatch(other ->
                                        Math.abs(other.x() - chunk.x()) <= 1 && Math.abs(other.z() - chunk.z()) <= 1)));
        course = next;
        ground = after;
        footing = Footing.of(next.level(), next.catalog());
        built.clear();
    }

    /** From now on this entity is not scenery. */
    void loosen(EntityId id) {
        loose.add(id);
        removeIf(id::equals);
    }

    void around(double x, double z) {
        var square = new Square((int) x / SQUARE, (int) z / SQUARE);
        if (built.add(square)) {
            build(square);
        }
    }

    /** As {@link #around}, and frees all else. */
    void onlyAround(double x, double z) {
        var square = new Square((int) x / SQUARE, (int) z / SQUARE);
        if (!built.contains(square)) {
            built.clear();
            built.add(square);
            Set<Object> wanted = build(square);
            removeIf(key -> !wanted.contains(key));
            // With no steps of the world, nothing else gives back the tree's old nodes.
            space.system.optimizeBroadPhase();
        }
    }

    private Set<Object> build(Square square) {
        Set<Object> wanted = new HashSet<>();
        int x = square.x * SQUARE + SQUARE / 2;
        int z = square.z * SQUARE + SQUARE / 2;
        int near = NEAR + SQUARE / 2;
        for (int row = chunk(z - near); row <= chunk(z + near); row++) {
            for (int column = chunk(x - near); column <= chunk(x + near); column++) {
                var chunk = new ChunkAt(column, row);
                wanted.add(chunk);
                if (!pieces.containsKey(chunk)) {
                    addGround(chunk);
                }
            }
        }
        int far = near + WIDEST;
        var shapes = new HashMap<String, Optional<Collider>>();
        for (Entities entities : List.of(course.level().entities(), ground.props())) {
            for (Entity entity : entities.within(x - far, z - far, x + far, z + far)) {
                if (shapes.computeIfAbsent(entity.type(), this::collider).orElse(null) instanceof Collider collider
                        && collider.shape instanceof ShapeRefC shape
                        && Math.max(Math.abs(entity.x() - x), Math.abs(entity.z() - z))
                                < near + collider.solid.reach() * entity.scale()
                        && course.level().settings().shows(entity)
                        && !loose.contains(entity.id())) {
                    wanted.add(entity.id());
                    stand(entity, shape, collider.leaves);
                }
            }
        }
        return wanted;
    }

    private int chunk(int metres) {
        return Math.clamp(metres, 0, ground.size() - 1) / Chunk.SIDE;
    }

    private void addGround(ChunkAt chunk) {
        try (ShapeRefC shape = Objects.requireNonNull(Space.mesh(Solids.ground(ground, chunk)))) {
            var corner = new Vector3f((float) (chunk.x() * Chunk.SIDE), 0, (float) (chunk.z() * Chunk.SIDE));
            pieces.put(chunk, new Piece(null, 0, shape, List.of(space.add(shape, 1, corner, new Quaternionf(), null))));
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void stand(Entity entity, ShapeRefC shape, @Nullable ShapeRefC leaves) {
        float y = (float) footing.heightOf(entity);
        Piece old = pieces.get(entity.id());
        if (old == null || !entity.equals(old.entity) || old.y != y || old.shape != shape) {
            var at = new Vector3f((float) entity.x(), y, (float) entity.z());
            BodyId body = space.add(shape, entity.scale(), at, entity.rotation(), null);
            List<BodyId> bodies = leaves == null
                    ? List.of(body)
                    : List.of(body, space.addLeaves(leaves, entity.scale(), at, entity.rotation()));
            pieces.put(entity.id(), new Piece(entity, y, shape, bodies));
            if (old != null) {
                old.bodies.forEach(space::remove);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private Optional<Collider> collider(String name) {
        Placeable type = course.catalog().find(name, Placeable.class).orElse(null);
        if (type == null || type instanceof UnitType || name.equals(Entity.START)) {
            return Optional.empty();
        }
        Solids.Solid solid = solid(name);
        Collider known = colliders.get(name);
        if (known == null || known.solid != solid || !known.type.equals(type)) {
            if (known != null) {
                known.close();
            }
            ShapeRefC shape = shapeOf(solid, type);
            known = new Collider(
                    solid, type, shape, shape != null && isLeafy(type) ? Space.mesh(solid.triangles()) : null);
            colliders.put(name, known);
        }
        return Optional.of(known);
    }

    private static boolean isLeafy(Placeable type) {
        return type instanceof PropType && type.look().wind() > 0;
    }

    private static @Nullable ShapeRefC shapeOf(Solids.Solid solid, Placeable type) {
        dev.sandtable.catalog.Footprint footprint = Plot.footprintOf(type);
        boolean leafy = isLeafy(type);
        if (solid.triangles().isEmpty()
                || (!footprint.blocks()
                        && !footprint.bridge()
                        && (leafy || solid.bounds().maxY() < TALL))) {
            return null;
        }
        if (!leafy) {
            return Space.mesh(solid.triangles());
        }
        // Leaves give way: all that is outside the footprint is drawn in to it, which leaves the trunk.
        return Space.mesh(solid.triangles().stream()
                .map(corner -> {
                    float out = (float)
                            Math.max(1, 2 * Math.hypot(corner.x / footprint.width(), corner.z / footprint.depth()));
                    return new Vector3f(corner.x / out, corner.y, corner.z / out);
                })
                .toList());
    }

    private void removeIf(Predicate<Object> gone) {
        for (Object key : pieces.keySet().stream().filter(gone).toList()) {
            Objects.requireNonNull(pieces.remove(key)).bodies.forEach(space::remove);
        }
    }

    @Override
    public void close() {
        removeIf(_ -> true);
        colliders.values().forEach(Collider::close);
        colliders.clear();
    }
}
