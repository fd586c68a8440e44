package dev.sandtable.survey;

import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.Travel;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.Fixed;
import dev.sandtable.ground.Bridge;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Water;
import dev.sandtable.nav.Footprint;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.NavGrid;
import dev.sandtable.nav.Obstacle;
import dev.sandtable.nav.Tiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * Whether an entity can stand where it is, tile by tile.
 *
 * @param tiles those that it covers, or that a unit needs free
 */
public record Fit(List<Tile> tiles) {
    /** {@code obstacle} is {@link Obstacle#NONE} where the tile will do. */
    public record Tile(int x, int z, Obstacle obstacle) {}

    interface Judge {
        Obstacle at(int x, int z);
    }

    /**
     * The entity need not be in the level, and is never in its own way. A building needs ground that can be built on, a
     * unit ground that it can travel over, and a bridge a bank at each end. A start location may be under a building. Other
     * props may stand anywhere, but those that block not inside each other.
     */
    public static Fit of(Land land, Entity entity) {
        Placeable type = land.catalog().find(entity.type(), Placeable.class).orElse(null);
        if (type instanceof UnitType unit) {
            int size = NavGrid.sizeOf(Fixed.of(unit.radius()));
            Tiles tiles = land.read(around(entity, size));
            return ofWalker(entity, size, judge(land, unit.travel(), tiles::walking, tiles::building));
        }
        if (entity.type().equals(Entity.START)) {
            return ofWalker(entity, 1, land.readBare(around(entity, 1))::walking);
        }
        return land.footprint(entity)
                .map(footprint -> ofFootprint(land, entity, footprint, type instanceof BuildingType))
                .orElse(new Fit(List.of()));
    }

    public boolean fits() {
        return obstacle() == Obstacle.NONE;
    }

    /** The gravest of its tiles' obstacles. */
    public Obstacle obstacle() {
        return tiles.stream()
                .map(Tile::obstacle)
                .filter(found -> found != Obstacle.NONE)
                .min(Comparator.naturalOrder())
                .orElse(Obstacle.NONE);
    }

    /** What stops a unit that travels in some way. A boat may lie under a bridge. */
    static Judge judge(Land land, Travel travel, Judge walking, Judge building) {
        return switch (travel) {
            case GROUND -> walking;
            case AIR -> (x, z) -> walking.at(x, z) == Obstacle.BORDER ? Obstacle.BORDER : Obstacle.NONE;
            case WATER ->
                (x, z) -> {
                    Obstacle found = walking.at(x, z);
                    boolean deep = found == Obstacle.DEEP_WATER
                            || (building.at(x, z) == Obstacle.BRIDGE
                                    && IntStream.range(0, 4)
                                            .anyMatch(corner -> land.ground().depth(x + (corner & 1), z + (corner >> 1))
                                                    >= Water.DEEP));
                    return deep ? Obstacle.NONE : found == Obstacle.BORDER ? found : Obstacle.AGROUND;
                };
        };
    }

    /** On the edge between tiles it takes the best of them, so that a mirrored unit has the same answer. */
    static Fit ofWalker(Entity entity, int size, Judge judge) {
        var choices = new ArrayList<Fit>();
        for (int z = (int) Math.ceil(entity.z()) - 1; z <= entity.z(); z++) {
            for (int x = (int) Math.ceil(entity.x()) - 1; x <= entity.x(); x++) {
                choices.add(
                        over(new Area(x - size + 1, z - size + 1, 2 * size - 1, 2 * size - 1), (_, _) -> true, judge));
            }
        }
        return Collections.max(choices, Comparator.comparing(Fit::fits).thenComparing(Fit::obstacle));
    }

    static Fit over(Footprint footprint, Judge judge) {
        return over(footprint.bounds(), footprint::covers, judge);
    }

    /** The buildings and blocking props that it overlaps. Pieces of wall may overlap where they join. */
    static List<Entity> clashes(Land land, Entity entity, Footprint footprint) {
        var others = new ArrayList<Entity>();
        land.forEachCover(footprint.bounds(), (other, theirs) -> {
            if (!other.id().equals(entity.id())
                    && theirs.overlaps(footprint)
                    && !(land.joins(entity)
                            && land.joins(other)
                            && Fixed.of(entity.position().distanceTo(other.position()))
                                    >= Math.min(footprint.halfWidth(), theirs.halfWidth()))) {
                others.add(other);
            }
        });
        return others;
    }

    private static Area around(Entity entity, int size) {
        return new Area((int) Math.ceil(entity.x()) - size, (int) Math.ceil(entity.z()) - size, 2 * size, 2 * size);
    }

    private static Fit ofFootprint(Land land, Entity entity, Footprint footprint, boolean building) {
        Bridge bridge = land.bridge(entity).orElse(null);
        if (bridge != null) {
            return over(
                    footprint,
                    (x, z) -> bridge.meetsBank(bridge.along(Fixed.of(x + 0.5), Fixed.of(z + 0.5)))
                            ? Obstacle.NONE
                            : Obstacle.RAILING);
        }
        List<Footprint> others = building || land.blocks(entity)
                ? clashes(land, entity, footprint).stream()
                        .flatMap(other -> land.footprint(other).stream())
                        .toList()
                : List.of();
        Judge ground = building ? land.readBare(footprint.bounds())::building : (_, _) -> Obstacle.NONE;
        Fit fit = over(
                footprint,
                (x, z) -> ground.at(x, z) == Obstacle.NONE && others.stream().anyMatch(other -> other.covers(x, z))
                        ? Obstacle.FOOTPRINT
                        : ground.at(x, z));
        // Rectangles can overlap without sharing a tile.
        return others.isEmpty() || !fit.fits() ? fit : over(footprint, (_, _) -> Obstacle.FOOTPRINT);
    }

    private static Fit over(Area area, BiPredicate<Integer, Integer> needed, Judge judge) {
        var tiles = new ArrayList<Tile>();
        for (int z = area.z(); z < area.bottom(); z++) {
            for (int x = area.x(); x < area.right(); x++) {
                if (needed.test(x, z)) {
                    tiles.add(new Tile(x, z, judge.at(x, z)));
                }
            }
        }
        return new Fit(List.copyOf(tiles));
    }
}
