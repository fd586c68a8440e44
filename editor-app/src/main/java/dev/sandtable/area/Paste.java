package dev.sandtable.area;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.BadInput;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Turn;
import java.util.ArrayList;
import java.util.List;

/**
 * A clipping on its way into a level. Whatever falls off the map is left out.
 *
 * @param x the west edge of its bounds after the turn, as {@code z} is the north edge
 * @param salt makes the ids of the copies
 */
public record Paste(Clipping clipping, int x, int z, Turn turn, Options options, EntityId salt) {
    /** How high pasted ground lies. */
    public enum Heights {
        /** Raised or lowered, with its cliffs and water, until its rim meets the ground there. */
        ON_GROUND,
        ABSOLUTE
    }

    /** How it meets what is there. */
    public record Options(
            @Doc("On ground raises or lowers it until its rim meets the ground. Absolute keeps its heights.")
            @Default("on-ground")
            Heights heights,

            @Doc("How far in from the edge its heights and paint fade in.")
            @Range(min = 0, max = 32, unit = "m")
            @Default("3")
            double blend,

            @Doc("Removes the entities and splines under pasted ground.") @Default("true")
            boolean replace) {
        public static final Options EXACT = new Options(Heights.ABSOLUTE, 0, true);
    }

    /** With its middle as near to a point as whole tiles allow. */
    public static Paste centred(Clipping clipping, Point middle, Turn turn, Options options, EntityId salt) {
        Area size = new Paste(clipping, 0, 0, turn, options, salt).bounds();
        return new Paste(
                clipping,
                (int) Math.round(middle.x() - size.width() / 2.0),
                (int) Math.round(middle.z() - size.depth() / 2.0),
                turn,
                options,
                salt);
    }

    public Area bounds() {
        Area from = clipping.region().bounds();
        return turn.swaps() ? new Area(x, z, from.depth(), from.width()) : new Area(x, z, from.width(), from.depth());
    }

    public List<Point> outline() {
        return clipping.region().outline().stream().map(this::place).toList();
    }

    /** The copies that land on a map of this size. */
    public List<Entity> entities(int size) {
        var map = new Area(0, 0, size, size);
        return clipping.entities().stream()
                .map(entity -> {
                    Point at = place(entity.position());
                    return entity.copied(salt.value()).movedTo(at.x(), at.z()).turnedWith(turn);
                })
                .filter(copy -> map.holds(copy.x(), copy.z()))
                .toList();
    }

    /** Throws {@link BadInput} if the level would pass a limit. */
    public Level onto(Level level) {
        Terrain terrain = new GroundPaste(this, level.terrain()).result();
        Entities entities = level.entities();
        var splines = new ArrayList<>(terrain.splines());
        Area bounds = bounds();
        if (options.replace() && clipping.hasGround() && clipping.parts().contains(Part.ENTITIES)) {
            entities = entities.without(entities.within(x, z, bounds.right(), bounds.bottom()).stream()
                    .filter(entity ->
                            covers(entity.position()) && level.settings().editable(entity))
                    .map(Entity::id)
                    .toList());
        }
        if (options.replace() && clipping.parts().contains(Part.SPLINES)) {
            splines.removeIf(spline -> spline.points().stream().allMatch(this::covers));
        }
        var map = new Area(0, 0, level.size(), level.size());
        for (Spline spline : clipping.splines()) {
            Spline copy = spline.withId(spline.id().derived(salt.value()))
                    .through(spline.points().stream().map(this::place).toList());
            if (copy.points().stream().anyMatch(point -> map.holds(point.x(), point.z()))) {
                splines.removeIf(other -> other.id().equals(copy.id()));
                splines.add(copy);
            }
        }
        entities = entities.with(entities(level.size()));
        if (entities.size() > Entities.MOST || splines.size() > Terrain.MAX_SPLINES) {
            throw new BadInput(
                    "",
                    "a level holds at most " + Entities.MOST + " entities and " + Terrain.MAX_SPLINES + " splines",
                    "Paste a smaller area");
        }
        return level.withTerrain(terrain.withSplines(splines)).withEntities(entities);
    }

    /** Where a point of the source goes. */
    Point place(Point point) {
        Area from = clipping.region().bounds();
        Area to = bounds();
        return Reframe.moved(turn.of(Reframe.moved(point, -from.x(), -from.z()), to.width(), to.depth()), x, z);
    }

    private boolean covers(Point point) {
        Area from = clipping.region().bounds();
        Turn back = turn == Turn.QUARTER ? Turn.THREE_QUARTERS : turn == Turn.THREE_QUARTERS ? Turn.QUARTER : turn;
        return clipping.region()
                .holds(Reframe.moved(
                        back.of(Reframe.moved(point, -x, -z), from.width(), from.depth()), from.x(), from.z()));
    }
}
