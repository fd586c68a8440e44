package dev.sandtable.symmetry;

import dev.sandtable.core.BadInput;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Turn;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Splines on a map of this size. */
record SplineThings(int size) implements Things<Spline> {
    @Override
    public EntityId id(Spline spline) {
        return spline.id();
    }

    @Override
    public @Nullable Spline find(Level level, EntityId id) {
        return level.terrain().splines().stream()
                .filter(spline -> spline.id().equals(id))
                .findFirst()
                .orElse(null);
    }

    @Override
    public Spline withId(Spline spline, EntityId id) {
        return spline.withId(id);
    }

    @Override
    public Spline image(Spline spline, Turn turn) {
        return spline.withId(spline.id().derived(-1 - turn.ordinal()))
                .through(spline.points().stream()
                        .map(point -> turn.of(point, size, size))
                        .toList());
    }

    @Override
    public List<Spline> like(Level level, Spline spline) {
        return level.terrain().splines().stream()
                .filter(other -> coincide(spline, other))
                .toList();
    }

    @Override
    public boolean coincide(Spline one, Spline other) {
        return one.kind() == other.kind()
                && one.points().size() == other.points().size()
                && (along(one.points(), other.points())
                        || along(one.points(), other.points().reversed()));
    }

    private static boolean along(List<Point> one, List<Point> other) {
        return IntStream.range(0, one.size()).allMatch(i -> one.get(i).distanceTo(other.get(i)) <= EntityThings.NEAR);
    }

    @Override
    public Point middle(Spline spline) {
        return new Point(
                spline.points().stream().mapToDouble(Point::x).average().orElse(0),
                spline.points().stream().mapToDouble(Point::z).average().orElse(0));
    }

    @Override
    public Spline matched(Spline twin, Spline image) {
        return image.withId(twin.id());
    }

    @Override
    public Level with(Level level, Collection<Spline> put, Collection<EntityId> removed) {
        var splines = new HashMap<EntityId, Spline>();
        level.terrain().splines().forEach(spline -> splines.put(spline.id(), spline));
        removed.forEach(splines::remove);
        put.forEach(spline -> splines.put(spline.id(), spline));
        if (splines.size() > Terrain.MAX_SPLINES) {
            throw new BadInput(
                    "",
                    "with its symmetry, the level would have over " + Terrain.MAX_SPLINES + " splines",
                    "Delete some first");
        }
        return level.withTerrain(level.terrain().withSplines(List.copyOf(splines.values())));
    }
}
