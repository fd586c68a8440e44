package dev.sandtable.nav;

import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.ground.Bridge;
import dev.sandtable.ground.Footing;
import dev.sandtable.ground.Footprints;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Area;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Entity;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Where units walk and buildings stand in one version of a level: the one rule, for a match and for the editor. It is
 * exactly symmetric on a symmetric level. Immutable, cheap to make, and safe on any thread.
 */
public final class Land {
    private final Level level;
    private final Catalog catalog;
    private final Ground ground;
    private final Footprints placed;
    private final Footprints lining;

    private Land(Level level, Catalog catalog) {
        this.level = level;
        this.catalog = catalog;
        ground = Ground.of(level);
        placed = Footprints.placed(level, catalog);
        lining = Footprints.lining(ground, catalog);
    }

    public static Land of(Level level, Catalog catalog) {
        return new Land(level, catalog.on(level));
    }

    public Level level() {
        return level;
    }

    public Catalog catalog() {
        return catalog;
    }

    public Ground ground() {
        return ground;
    }

    /** What keeps even the smallest unit off a tile. For many tiles, {@link #read} is far quicker. */
    public Obstacle walking(int x, int z) {
        return read(new Area(x, z, 1, 1)).walking(x, z);
    }

    /** The time follows the area, which may reach off the map. */
    public Tiles read(Area area) {
        char[] tiles = judge(area);
        forEachCover(area, (entity, footprint) -> {
            int flags = blocks(entity) ? Tiles.BLOCKED | Tiles.TAKEN : Tiles.TAKEN;
            footprint.forEachTile(area, tile -> tiles[tile] |= (char) flags);
        });
        return new Tiles(area, tiles);
    }

    /** As if no building or blocking prop were there. */
    public Tiles readBare(Area area) {
        return new Tiles(area, judge(area));
    }

    /** One bit for each tile of the map, row after row, that is closed to walking. Asks for the tiles a chunk at a time. */
    static BitSet closed(int side, Function<Area, Tiles> chunks) {
        var closed = new BitSet(side * side);
        for (int top = 0; top < side; top += Chunk.SIDE) {
            for (int left = 0; left < side; left += Chunk.SIDE) {
                Tiles tiles = chunks.apply(new Area(left, top, Chunk.SIDE, Chunk.SIDE));
                for (int z = top; z < Math.min(side, top + Chunk.SIDE); z++) {
                    for (int x = left; x < Math.min(side, left + Chunk.SIDE); x++) {
                        if (!tiles.isWalkable(x, z)) {
                            closed.set(z * side + x);
                        }
                    }
                }
            }
        }
        return closed;
    }

    /** Gives the buildings and the blocking props that may cover part of an area, those along splines too. */
    public void forEachCover(Area area, BiConsumer<Entity, Footprint> action) {
        for (Footprints footprints : List.of(placed, lining)) {
            footprints.forEachNear(area, (entity, shape) -> {
                if (!shape.bridge()
                        && (shape.blocks()
                                || catalog.find(entity.type(), BuildingType.class)
                                        .isPresent())) {
                    action.accept(entity, Footprint.of(entity, shape.width(), shape.depth()));
                }
            });
        }
    }

    /** Whether units must walk round an entity. */
    public boolean blocks(Entity entity) {
        var shape = placed.of(entity);
        return shape != null && shape.blocks() && !shape.bridge();
    }

    /** Whether an entity is a piece of wall. */
    public boolean joins(Entity entity) {
        var shape = placed.of(entity);
        return shape != null && shape.joins();
    }

    /** The rectangle that a building or prop covers, whether or not it is in the level. */
    public Optional<Footprint> footprint(Entity entity) {
        return Optional.ofNullable(placed.of(entity)).map(shape -> Footprint.of(entity, shape.width(), shape.depth()));
    }

    /** The deck of an entity that is a bridge, whether or not it is in the level. */
    public Optional<Bridge> bridge(Entity entity) {
        return Optional.ofNullable(placed.of(entity))
                .filter(shape -> shape.bridge())
                .map(shape -> Bridge.of(entity, shape, ground));
    }

    /** Areas that together hold every tile that differs from an earlier version's. They may reach off the map. */
    public List<Area> changedSince(Land before) {
        if (level.size() != before.level.size()
                || !level.playable().equals(before.level.playable())
                || !placed.hasTypesOf(before.placed)
                || !buildings().equals(before.buildings())) {
            return List.of(new Area(0, 0, level.size(), level.size()));
        }
        var areas = new ArrayList<Area>();
        Stream.of(
                        ground.heightsChangedSince(before.ground),
                        ground.waterChangedSince(before.ground),
                        changed(LayerKind.CLIFF, before),
                        changed(LayerKind.ACCESS, before))
                .flatMap(List::stream)
                .distinct()
                // A chunk's first corners also belong to the tiles before it.
                .forEach(chunk -> areas.add(new Area(
                        chunk.x() * Chunk.SIDE - 1, chunk.z() * Chunk.SIDE - 1, Chunk.SIDE + 1, Chunk.SIDE + 1)));
        areas.addAll(Footing.of(level, catalog).decksChangedSince(Footing.of(before.level, before.catalog)));
        Stream.of(
                        placed.entities().changedSince(before.placed.entities()),
                        lining.entities().changedSince(before.lining.entities()))
                .flatMap(List::stream)
                .flatMap(change -> Stream.concat(Stream.ofNullable(change.before()), Stream.ofNullable(change.after())))
                .filter(entity -> placed.of(entity) != null)
                .forEach(entity -> areas.add(placed.around(entity)));
        return areas;
    }

    private List<String> buildings() {
        return catalog.names(Kind.BUILDING::equals);
    }

    private List<ChunkAt> changed(LayerKind kind, Land before) {
        return level.terrain().layer(kind).changedSince(before.level.terrain().layer(kind));
    }

    private char[] judge(Area area) {
        var rule = new TileRule(ground, area);
        for (Entity entity : placed.bridgesNear(area)) {
            bridge(entity).ifPresent(rule::add);
        }
        return rule.judge(level);
    }
}
