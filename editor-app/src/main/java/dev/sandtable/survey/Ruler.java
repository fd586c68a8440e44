package dev.sandtable.survey;

import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.NavGrid;
import dev.sandtable.nav.NavMap;
import dev.sandtable.nav.Reach;
import dev.sandtable.nav.Router;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Measures walks on the newest version of a level, and remembers them until the walkable ground changes. One thread. */
public final class Ruler {
    private static final int MOST_REMEMBERED = 200;

    private final Map<List<Point>, Walk> known = new HashMap<>();
    private Reach reach;
    private @Nullable Router router;

    /** {@code size} is as {@link NavGrid#sizeOf} gives. */
    public Ruler(Land land, int size) {
        reach = Reach.of(NavMap.of(land), size);
    }

    /** Of a unit, or of the smallest there can be. */
    public static int sizeOf(Optional<UnitType> unit) {
        return unit.map(type -> NavGrid.sizeOf(Fixed.of(type.radius()))).orElse(1);
    }

    /** One for each player who has any, in order of player. */
    public static List<Entity> starts(Level level) {
        var starts = new TreeMap<Integer, Entity>();
        level.entities().stream()
                .filter(entity ->
                        entity.type().equals(Entity.START) && entity.player() > 0 && entity.player() <= Player.MOST)
                .forEach(start -> starts.putIfAbsent(start.player(), start));
        return List.copyOf(starts.values());
    }

    public void follow(Land land, int size) {
        NavMap map = reach.map().after(land);
        if (!map.walksAs(reach.map())) {
            router = null;
        }
        if (router == null || size != reach.size()) {
            known.clear();
        }
        reach = reach.after(map, size);
    }

    public Walk walk(Point from, Point to) {
        if (known.size() > MOST_REMEMBERED) {
            known.clear();
        }
        return known.computeIfAbsent(List.of(from, to), _ -> new Walk(from, to, route(from, to)));
    }

    /** The shorter of the walks there and back, which differ by a little, so that matching pairs of starts agree. */
    public Walk eitherWay(Point one, Point other) {
        return Stream.of(walk(one, other), walk(other, one))
                .min(Comparator.comparingDouble(Walk::metres))
                .orElseThrow();
    }

    private List<Point> route(Point from, Point to) {
        Foothold start = Foothold.near(reach, from);
        Foothold goal = Foothold.near(reach, to);
        if (start.region() == 0 || start.region() != goal.region()) {
            return List.of();
        }
        if (router == null) {
            router = new Router(reach.map());
        }
        return router.route(reach.size(), start.towards(to), goal.towards(from));
    }
}
