package dev.sandtable.tool;

import dev.sandtable.arrange.Plot;
import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PropType;
import dev.sandtable.ground.Ground;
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
record Siting(Entity entity, Fit fit, boolean building, boolean bridge) {
    private static final int GOOD = 0x6fe07a;
    private static final int BAD = 0xffd9d4;
    private static final double INSET = 0.2;
    private static final int MOST_TILES = 900;

    /** {@code levelled} says that the ground under it will be made flat. */
    static Siting of(Land land, Entity entity, boolean levelled) {
        Placeable type = land.catalog().find(entity.type(), Placeable.class).orElse(null);
        if (type instanceof PropType prop
                && !prop.footprint().bridge()
                && !entity.type().equals(Entity.START)) {
            return new Siting(entity, new Fit(List.of()), false, false);
        }
        List<Fit.Tile> tiles = Fit.of(land, entity).tiles().stream()
                .map(tile -> levelled && tile.obstacle() == Obstacle.STEEP
                        ? new Fit.Tile(tile.x(), tile.z(), Obstacle.NONE)
                        : tile)
                .toList();
        return new Siting(
                entity,
                new Fit(tiles),
                type instanceof BuildingType,
                Plot.footprintOf(type).bridge());
    }

    boolean fits() {
        return fit.fits();
    }

    String reason() {
        return switch (fit.obstacle()) {
            case RAILING -> bridge ? "An end does not meet its bank" : "It would stand at the edge of a bridge";
            case STEEP -> building ? "Too steep here without Level the ground" : "Too steep to walk on";
            default -> "Does not fit: it is " + fit.obstacle().where();
        };
    }

    int tiles() {
        return fit.tiles().size();
    }

    /** A green square for each tile of a building that will do, and a cross for each that will not. */
    List<Sketch> marks(Ground ground) {
        var marks = new ArrayList<Sketch>();
        for (Fit.Tile tile : building && tiles() <= MOST_TILES ? fit.tiles() : List.<Fit.Tile>of()) {
            List<Point> corners = new Plot(tile.x() + 0.5, tile.z() + 0.5, 0.5 - INSET, 0.5 - INSET, 0).corners();
            if (tile.obstacle() == Obstacle.NONE) {
                marks.add(new Sketch.Path(
                        IntStream.of(0, 1, 2, 3, 0).mapToObj(corners::get).toList(), GOOD, 1.5));
            } else {
                // Rods, so that they show through the water or the building that is in the way.
                for (int i = 0; i < 2; i++) {
                    Point from = corners.get(i);
                    Point to = corners.get(i + 2);
                    marks.add(new Sketch.Rod(
                            from.x(),
                            ground.heightAt(from.x(), from.z()),
                            from.z(),
                            to.x(),
                            ground.heightAt(to.x(), to.z()),
                            to.z(),
                            BAD,
                            2.2));
                }
            }
        }
        return marks;
    }
}
