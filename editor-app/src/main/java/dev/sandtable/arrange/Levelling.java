package dev.sandtable.arrange;

import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.BadInput;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** Makes the ground flat under footprints. */
public final class Levelling {
    /** Every corner of a covered tile lies within this of the footprint. */
    private static final double MARGIN = 1;
    /** The width of the slope back to the ground as it was. */
    private static final double SKIRT = 3;

    private static final double LARGEST_NEIGHBOUR = 32;
    private static final int MOST = 2000;

    private Levelling() {}

    /**
     * Each building or prop goes to the mean height under it. Other cliff levels, ramps, and the ground under bridges and
     * other buildings stay as they are.
     */
    public static Level under(Level level, Catalog catalog, List<Entity> entities) {
        List<Entity> standing = entities.stream()
                .filter(entity -> catalog.find(entity.type(), Placeable.class)
                        .filter(type -> !(type instanceof UnitType)
                                && !Plot.footprintOf(type).bridge())
                        .isPresent())
                .toList();
        if (standing.size() > MOST) {
            throw new BadInput(
                    "",
                    "the ground cannot be levelled under " + standing.size() + " things at once",
                    "Choose at most " + MOST);
        }
        Level levelled = level;
        for (Entity entity : standing) {
            levelled = under(levelled, catalog, entity);
        }
        return levelled;
    }

    private static Level under(Level level, Catalog catalog, Entity entity) {
        Plot plot = Plot.of(entity, catalog);
        Ground ground = Ground.of(level);
        double reach = plot.reach() + MARGIN + SKIRT;
        double far = reach + LARGEST_NEIGHBOUR;
        List<Plot> neighbours =
                level.entities().within(plot.x() - far, plot.z() - far, plot.x() + far, plot.z() + far).stream()
                        .filter(other -> !other.id().equals(entity.id())
                                && catalog.find(other.type(), BuildingType.class)
                                        .isPresent())
                        .map(other -> Plot.of(other, catalog))
                        .toList();
        int storey = Cliff.level(ground.cliff((int) Math.round(plot.x()), (int) Math.round(plot.z())));
        record Corner(int x, int z, double weight) {}
        var corners = new ArrayList<Corner>();
        for (int z = Math.max(0, (int) (plot.z() - reach)); z <= Math.min(level.size(), plot.z() + reach); z++) {
            for (int x = Math.max(0, (int) (plot.x() - reach)); x <= Math.min(level.size(), plot.x() + reach); x++) {
                double near = Math.min(1, 1 - (plot.distanceTo(x, z) - MARGIN) / SKIRT);
                if (near > 0 && ground.cliff(x, z) == storey && (near == 1 || !covered(neighbours, x, z))) {
                    corners.add(new Corner(x, z, near * near * (3 - 2 * near)));
                }
            }
        }
        OptionalDouble mean = corners.stream()
                .filter(corner -> corner.weight() == 1)
                .mapToInt(corner -> ground.height(corner.x(), corner.z()))
                .average();
        if (mean.isEmpty()) {
            return level;
        }
        Layer heights = level.terrain().heights();
        Layer.Draft draft = heights.draft();
        for (Corner corner : corners) {
            long rise = Math.round(
                    (Math.rint(mean.getAsDouble()) - ground.height(corner.x(), corner.z())) * corner.weight());
            draft.set(
                    corner.x(),
                    corner.z(),
                    Math.clamp(heights.get(corner.x(), corner.z()) + rise, 0, Terrain.MAX_HEIGHT));
        }
        return level.withTerrain(level.terrain().withHeights(draft.finish()));
    }

    private static boolean covered(List<Plot> plots, int x, int z) {
        return plots.stream().anyMatch(plot -> plot.distanceTo(x, z) <= MARGIN);
    }
}
