package dev.sandtable.survey;

import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.level.Turn;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.NavGrid;
import dev.sandtable.nav.NavMap;
import dev.sandtable.nav.Reach;
import dev.sandtable.nav.Router;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Measures walks on the newest version of a level, and remembers them until the walkable ground changes. One thread. */
public final class Ruler {
    private static final int MOST_REMEMBERED = 500;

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

    Reach reach() {
        return reach;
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

    /**
     * As {@link #walk}, but slower and the same for matching pairs of points. A search among trees may miss the best way by
     * a metre or two, so this also tries the way back, and the images of the matching walks where they are clear.
     */
    public Walk bestWalk(Point from, Point to) {
        Walk best = walk(from, to);
        Level level = reach.map().land().level();
        for (Turn turn : best.reachable() ? level.settings().symmetry().turns() : List.<Turn>of()) {
            Turn back = turn == Turn.QUARTER ? Turn.THREE_QUARTERS : turn == Turn.THREE_QUARTERS ? Turn.QUARTER : turn;
            Point one = turn.of(from, level.size(), level.size());
            Point other = turn.of(to, level.size(), level.size());
            for (List<Point> route :
                    List.of(walk(one, other).route(), walk(other, one).route().reversed())) {
                var image = new Walk(
                        from,
                        to,
                        route.stream()
                                .map(corner -> back.of(corner, level.size(), level.size()))
                                .toList());
                if (image.reachable() && image.metres() < best.metres() && isTrue(image)) {
                    best = image;
                }
            }
        }
        known.put(List.of(from, to), best);
        return best;
    }

    /** Whether a route that was found elsewhere serves here. */
    private boolean isTrue(Walk walk) {
        return Foothold.near(reach, walk.from()).includes(walk.route().getFirst())
                && Foothold.near(reach, walk.to()).includes(walk.route().getLast())
                && Objects.requireNonNull(router).isClear(reach.size(), walk.route());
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
