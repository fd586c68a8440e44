package dev.sandtable.tool;

import dev.sandtable.arrange.Plot;
import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PropType;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Point;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.Obstacle;
import dev.sandtable.render.Sketch;
import dev.sandtable.survey.Fit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Whether a unit, building, bridge or start location fits where it is, as the tools show it. Scenery goes anywhere. */
record Siting(Entity entity, Fit fit, boolean tiled) {
    private static final int GOOD = 0x6fe07a;
    private static final int BAD = 0xff4a3d;
    private static final double INSET = 0.14;
    private static final int MOST_TILES = 900;

    /** {@code levelled} says that the ground under it will be made flat. */
    static Siting of(Land land, Entity entity, boolean levelled) {
        Placeable type = land.catalog().find(entity.type(), Placeable.class).orElse(null);
        if (type instanceof PropType prop
                && !prop.footprint().bridge()
                && !entity.type().equals(Entity.START)) {
            return new Siting(entity, new Fit(List.of()), false);
        }
        List<Fit.Tile> tiles = Fit.of(land, entity).tiles().stream()
                .map(tile -> levelled && tile.obstacle() == Obstacle.STEEP
                        ? new Fit.Tile(tile.x(), tile.z(), Obstacle.NONE)
                        : tile)
                .toList();
        return new Siting(entity, new Fit(tiles), type instanceof BuildingType);
    }

    boolean fits() {
        return fit.fits();
    }

    String reason() {
        return fit.obstacle() == Obstacle.RAILING && tiles() > 9
                ? "An end does not meet its bank"
                : "Does not fit: it is " + fit.obstacle().where();
    }

    int tiles() {
        return fit.tiles().size();
    }

    /** A green square for each tile of a building that will do, and a red crossed one for each that will not. */
    List<Sketch> marks() {
        var marks = new ArrayList<Sketch>();
        for (Fit.Tile tile : tiled && tiles() <= MOST_TILES ? fit.tiles() : List.<Fit.Tile>of()) {
            List<Point> corners = new Plot(tile.x() + 0.5, tile.z() + 0.5, 0.5 - INSET, 0.5 - INSET, 0).corners();
            boolean good = tile.obstacle() == Obstacle.NONE;
            IntStream order = good ? IntStream.of(0, 1, 2, 3, 0) : IntStream.of(0, 1, 2, 3, 0, 2, 1, 3);
            marks.add(new Sketch.Path(order.mapToObj(corners::get).toList(), good ? GOOD : BAD, good ? 1.3 : 1.8));
        }
        return marks;
    }
}
