package dev.sandtable.ground;

import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.catalog.PropType;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the footprints at a place, however large they are. Immutable. It is made from the last one that was asked for,
 * in time that follows the difference.
 */
public final class Footprints {
    /** Those that reach further than this from their centres, in metres, are listed apart, as bridges are. */
    private static final double USUAL_REACH = 8;

    private static final int SQUARE_METRES = 32;
    private static final int SQUARES = Terrain.MAX_SIZE / SQUARE_METRES;
    private static final Entity[] NOBODY = {};
    private static final Footprints NONE =
            new Footprints(Entities.EMPTY, Catalog.EMPTY, Map.of(), Entities.EMPTY, new Entity[SQUARES * SQUARES][]);
    private static final AtomicReference<Footprints> LAST_PLACED = new AtomicReference<>(NONE);
    private static final AtomicReference<Footprints> LAST_LINING = new AtomicReference<>(NONE);

    private final Entities entities;
    private final Catalog catalog;
    private final Map<String, Footprint> byType;
    private final Entities apart;
    /** Those listed apart, under each square of the map that they may reach. */
    private final Entity[] @Nullable [] squares;

    private Footprints(
            Entities entities,
            Catalog catalog,
            Map<String, Footprint> byType,
            Entities apart,
            Entity[] @Nullable [] squares) {
        this.entities = entities;
        this.catalog = catalog;
        this.byType = byType;
        this.apart = apart;
        this.squares = squares;
    }

    /** Of the level's own entities. */
    public static Footprints placed(Level level, Catalog catalog) {
        return LAST_PLACED.updateAndGet(last -> last.after(level.entities(), catalog));
    }

    /** Of the props that line splines. */
    public static Footprints lining(Ground ground, Catalog catalog) {
        Entities props = ground.props();
        return LAST_LINING.updateAndGet(last -> last.after(props, catalog));
    }

    public Entities entities() {
        return entities;
    }

    /** Null for a unit or a missing type. */
    public @Nullable Footprint of(Entity entity) {
        return byType.get(entity.type());
    }

    /** Whether the two give every type the same footprint. */
    public boolean hasTypesOf(Footprints other) {
        return byType.equals(other.byType);
    }

    /** Holds every tile that an entity's footprint has a say in, a bridge's railings included. */
    public Area around(Entity entity) {
        double reach = reach(entity);
        int left = (int) Math.floor(entity.x() - reach);
        int top = (int) Math.floor(entity.z() - reach);
        int side = (int) Math.ceil(2 * reach) + 1;
        return new Area(left, top, side, side);
    }

    /** Gives each entity whose footprint may have a say in an area, once. */
    public void forEachNear(Area area, BiConsumer<Entity, Footprint> action) {
        for (Entity entity : entities.within(
                area.x() - USUAL_REACH,
                area.z() - USUAL_REACH,
                area.right() + USUAL_REACH,
                area.bottom() + USUAL_REACH)) {
            Footprint footprint = of(entity);
            if (footprint != null && !isApart(entity) && reaches(entity, area)) {
                action.accept(entity, footprint);
            }
        }
        apartNear(area).forEach(entity -> action.accept(entity, Objects.requireNonNull(of(entity))));
    }

    public List<Entity> bridgesNear(Area area) {
        return apartNear(area).stream().filter(this::isBridge).toList();
    }

    /** In order of id. */
    public List<Entity> bridges() {
        return apart.stream().filter(this::isBridge).toList();
    }

    /** Includes every bridge over a point. Allocates nothing. */
    Entity[] apartAt(double x, double z) {
        return apartIn(line((int) z) * SQUARES + line((int) x));
    }

    private Collection<Entity> apartNear(Area area) {
        var found = new TreeMap<EntityId, Entity>();
        forEachSquare(area, square -> {
            for (Entity entity : apartIn(square)) {
                if (reaches(entity, area)) {
                    found.put(entity.id(), entity);
                }
            }
        });
        return found.values();
    }

    private boolean isBridge(Entity entity) {
        return Objects.requireNonNull(of(entity)).bridge();
    }

    private Entity[] apartIn(int square) {
        return Objects.requireNonNullElse(squares[square], NOBODY);
    }

    @SuppressWarnings("ReferenceEquality")
    private Footprints after(Entities next, Catalog types) {
        if (next == entities && types == catalog) {
            return this;
        }
        Map<String, Footprint> nextByType = types == catalog ? byType : byType(types);
        Footprints base = nextByType.equals(byType) ? this : NONE;
        var plain = new Footprints(next, types, nextByType, base.apart, base.squares);
        var gone = new ArrayList<EntityId>();
        var come = new ArrayList<Entity>();
        for (Entities.Change change : next.changedSince(base.entities)) {
            if (change.after() != null && plain.isApart(change.after())) {
                come.add(change.after());
            } else if (change.before() != null && plain.isApart(change.before())) {
                gone.add(change.id());
            }
        }
        return gone.isEmpty() && come.isEmpty()
                ? plain
                : plain.withApart(base.apart.without(gone).with(come));
    }

    private Footprints withApart(Entities next) {
        var lists = new HashMap<Integer, List<Entity>>();
        for (Entity entity : next) {
            forEachSquare(
                    around(entity),
                    square -> lists.computeIfAbsent(square, _ -> new ArrayList<>())
                            .add(entity));
        }
        var nextSquares = new Entity[SQUARES * SQUARES][];
        lists.forEach((square, list) -> nextSquares[square] = list.toArray(NOBODY));
        return new Footprints(entities, catalog, byType, next, nextSquares);
    }

    private static Map<String, Footprint> byType(Catalog catalog) {
        var footprints = new HashMap<String, Footprint>();
        for (TypeEntry type : catalog.entries()) {
            switch (type.value()) {
                case PropType prop -> footprints.put(type.name(), prop.footprint());
                case BuildingType building -> footprints.put(type.name(), building.footprint());
                default -> {}
            }
        }
        return footprints;
    }

    private boolean isApart(Entity entity) {
        Footprint footprint = of(entity);
        return footprint != null && (footprint.bridge() || reach(entity) > USUAL_REACH);
    }

    private boolean reaches(Entity entity, Area area) {
        double reach = reach(entity);
        return entity.x() + reach >= area.x()
                && entity.x() - reach <= area.right()
                && entity.z() + reach >= area.z()
                && entity.z() - reach <= area.bottom();
    }

    private double reach(Entity entity) {
        Footprint footprint = of(entity);
        return footprint == null
                ? 0
                : Math.sqrt(footprint.width() * footprint.width() + footprint.depth() * footprint.depth())
                                * entity.scale()
                                / 2
                        + 2;
    }

    private static void forEachSquare(Area area, IntConsumer action) {
        for (int z = line(area.z()); z <= line(area.bottom()); z++) {
            for (int x = line(area.x()); x <= line(area.right()); x++) {
                action.accept(z * SQUARES + x);
            }
        }
    }

    private static int line(int metres) {
        return Math.clamp(metres / SQUARE_METRES, 0, SQUARES - 1);
    }
}
