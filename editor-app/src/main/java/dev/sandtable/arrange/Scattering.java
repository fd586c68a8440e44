package dev.sandtable.arrange;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.Pcg32;
import dev.sandtable.ground.Footprints;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Area;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The props that a seed strews over a whole map, of which a stroke uncovers a part. Each square of a fine grid offers one
 * prop, which stands unless one of higher rank stands too near. So whether it stands depends on its surroundings alone, and
 * never on the order in which the brush finds them. The pattern has the level's symmetry, or a stroke across the axis would
 * meet its own image and be twice as thick. One thread.
 */
public final class Scattering {
    /** The settings that the Scatter tool and its verb share. */
    public record Rules(
            @Doc("Props to 100 m², as far as there is room.") @Range(min = 0.1, max = 200) @Default("7")
            double density,

            @Doc("The least distance between props.") @Range(min = 0, max = 20, unit = "m") @Default("1.5")
            double spacing,

            @Doc("Flatter ground stays bare.") @Range(min = 0, max = 90, unit = "°") @Default("0")
            int minSlope,

            @Doc("Steeper ground stays bare.") @Range(min = 0, max = 90, unit = "°") @Default("35")
            int maxSlope,

            @Doc("How much larger or smaller each may be.") @Range(min = 0, max = 75, unit = "%") @Default("25")
            int varySize,

            @Doc("Each faces its own way.") @Default("true") boolean randomTurn) {}

    private record Offer(int rank, Entity entity, double radius) {}

    /** How many stand in a square as wide as their least distance, as measured on open ground. */
    private static final double PACKING = 0.51;

    private static final int BLOCK_METRES = 16;
    /** The most that a unit's body reaches. */
    private static final int UNIT_REACH = 4;

    private final Level level;
    private final Catalog catalog;
    private final Ground ground;
    private final List<String> types;
    private final Rules rules;
    private final EntityId seed;
    private final double apart;
    private final double widest;
    private final double square;
    /** The grid is centred on the map: this is its last row and column, and {@code origin} its west and north edge. */
    private final int last;

    private final double origin;
    private final Map<Long, Offer> offers = new HashMap<>();
    private final Map<Long, Boolean> standing = new HashMap<>();
    private final Map<Long, List<Neighbour>> blocks = new HashMap<>();

    /** @param alike whether it is of one of the types being scattered */
    private record Neighbour(Plot plot, boolean alike) {}

    /** A type that is listed twice comes twice as often. */
    public Scattering(Level level, Catalog catalog, List<String> types, Rules rules, long seed) {
        this.level = level;
        this.catalog = catalog;
        this.types = types;
        this.rules = rules;
        this.seed = new EntityId(seed);
        ground = Ground.of(level);
        apart = Math.max(rules.spacing(), Math.sqrt(PACKING * 100 / rules.density()));
        DoubleSummaryStatistics sizes =
                types.stream().mapToDouble(type -> 2 * radius(type)).summaryStatistics();
        widest = Math.max(apart, sizes.getMax() * (1 + rules.varySize() / 100.0));
        // The squares are wide enough that none has more than a few hundred rivals.
        square = Math.max(Math.max(apart, sizes.getMin()) / Math.sqrt(2), widest / 8);
        last = 2 * (int) Math.ceil(level.size() / square / 2) - 1;
        origin = (level.size() - (last + 1) * square) / 2;
    }

    /** The side of the squares that each offer one prop, in metres. */
    public double square() {
        return square;
    }

    /** Those within a brush's reach. */
    public List<Entity> under(Sweep sweep) {
        var found = new LinkedHashMap<Long, Entity>();
        sweep.forEachPiece(level.size(), piece -> {
            for (int row = index(piece.top()); row <= index(piece.bottom()); row++) {
                for (int column = index(piece.left()); column <= index(piece.right()); column++) {
                    double x = origin + (column + 0.5) * square;
                    double z = origin + (row + 0.5) * square;
                    if (piece.reaches(x, z, square) && !sweep.isDone(x, z, square)) {
                        Entity entity = offer(column, row).entity();
                        if (piece.reaches(entity.x(), entity.z(), 0) && stands(column, row)) {
                            found.put(key(column, row), entity);
                        }
                    }
                }
            }
        });
        return List.copyOf(found.values());
    }

    private int index(double metres) {
        return (int) ((metres - origin) / square);
    }

    private Offer offer(int column, int row) {
        return offers.computeIfAbsent(key(column, row), _ -> image(column, row));
    }

    /** Of a set of matching squares, the first draws the prop and the others show its images. */
    private Offer image(int column, int row) {
        List<Turn> turns = level.settings().symmetry().turns();
        Turn back = Collections.min(
                turns, Comparator.comparingLong(turn -> key(turn.x(column, row, last), turn.z(column, row, last))));
        int firstColumn = back.x(column, row, last);
        int firstRow = back.z(column, row, last);
        long state = Pcg32.seed(seed.derived(key(firstColumn, firstRow)).value());
        var at = new Point(
                origin + (firstColumn + Pcg32.draw(state, 0, 1000) / 1000.0) * square,
                origin + (firstRow + Pcg32.draw(state, 1, 1000) / 1000.0) * square);
        String type = types.get(Pcg32.draw(state, 2, types.size()));
        Spot first = Spot.at(at, 0).varied(rules.randomTurn() ? 180 : 0, rules.varySize(), state, 0);
        Turn out = turns.stream()
                .filter(turn ->
                        turn.x(firstColumn, firstRow, last) == column && turn.z(firstColumn, firstRow, last) == row)
                .findFirst()
                .orElseThrow();
        Spot spot = Spot.at(out.of(first.position(), level.size(), level.size()), out.facing(first.facing()))
                .scaledTo(first.scale());
        EntityId id = seed.derived(key(column, row));
        while (level.entities().get(id) != null) {
            id = id.derived(0);
        }
        return new Offer(
                Pcg32.draw(state, 3, Integer.MAX_VALUE), spot.entity(id, type, 0), radius(type) * spot.scale());
    }

    private boolean meetsItsImage(Offer offer) {
        return level.settings().symmetry().turns().stream()
                .skip(1)
                .map(turn -> turn.of(offer.entity().position(), level.size(), level.size()))
                .anyMatch(image -> closer(
                        offer.entity(),
                        image.x(),
                        image.z(),
                        Math.max(Math.max(apart, 2 * offer.radius()), square * Math.sqrt(2))));
    }

    private boolean stands(int column, int row) {
        Boolean known = standing.get(key(column, row));
        if (known == null) {
            Offer offer = offer(column, row);
            known = Spot.of(offer.entity()).isOn(level)
                    && !meetsItsImage(offer)
                    && suits(offer)
                    && !crowded(offer)
                    && !outranked(offer, column, row);
            standing.put(key(column, row), known);
        }
        return known;
    }

    private boolean outranked(Offer offer, int column, int row) {
        int reach = (int) Math.ceil(widest / square);
        for (int z = Math.max(0, row - reach); z <= row + reach; z++) {
            for (int x = Math.max(0, column - reach); x <= column + reach; x++) {
                Offer rival = offer(x, z);
                if (rival.rank() > offer.rank()
                        && closer(
                                offer.entity(),
                                rival.entity().x(),
                                rival.entity().z(),
                                Math.max(apart, offer.radius() + rival.radius()))
                        && stands(x, z)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean suits(Offer offer) {
        double x = offer.entity().x();
        double z = offer.entity().z();
        double radius = Math.min(offer.radius(), 3);
        for (int row = (int) (z - radius); row <= z + radius; row++) {
            for (int column = (int) (x - radius); column <= x + radius; column++) {
                if (ground.isCliff(column, row)
                        || Cliff.isRamp(ground.cliff(column, row))
                        || ground.depth(column, row) > 0
                        || ground.depth(column + 1, row + 1) > 0) {
                    return false;
                }
            }
        }
        double east = ground.heightAt(x + 0.5, z) - ground.heightAt(x - 0.5, z);
        double south = ground.heightAt(x, z + 0.5) - ground.heightAt(x, z - 0.5);
        double slope = Math.toDegrees(StrictMath.atan(Math.sqrt(east * east + south * south)));
        return slope >= rules.minSlope()
                && slope <= rules.maxSlope()
                && !ground.onPath(x, z)
                && !ground.onPath(x - radius, z)
                && !ground.onPath(x + radius, z)
                && !ground.onPath(x, z - radius)
                && !ground.onPath(x, z + radius);
    }

    /** Keeping the full distance from its own kind means that a second stroke does not thicken the first. */
    private boolean crowded(Offer offer) {
        Entity entity = offer.entity();
        for (Neighbour neighbour : neighbours(entity)) {
            Plot plot = neighbour.plot();
            if ((neighbour.alike() && closer(entity, plot.x(), plot.z(), apart))
                    || (closer(entity, plot.x(), plot.z(), plot.reach() + offer.radius())
                            && plot.distanceTo(entity.x(), entity.z()) < offer.radius())) {
                return true;
            }
        }
        return false;
    }

    private List<Neighbour> neighbours(Entity near) {
        int column = (int) (near.x() / BLOCK_METRES);
        int row = (int) (near.z() / BLOCK_METRES);
        return blocks.computeIfAbsent(key(column, row), _ -> {
            int margin = (int) Math.ceil(widest);
            var area = new Area(
                    column * BLOCK_METRES - margin,
                    row * BLOCK_METRES - margin,
                    BLOCK_METRES + 2 * margin,
                    BLOCK_METRES + 2 * margin);
            var found = new ArrayList<Entity>();
            Footprints.placed(level, catalog).forEachNear(area, (entity, _) -> found.add(entity));
            Footprints.lining(ground, catalog).forEachNear(area, (entity, _) -> found.add(entity));
            level
                    .entities()
                    .within(
                            area.x() - UNIT_REACH,
                            area.z() - UNIT_REACH,
                            area.right() + UNIT_REACH,
                            area.bottom() + UNIT_REACH)
                    .stream()
                    .filter(entity ->
                            catalog.find(entity.type(), UnitType.class).isPresent())
                    .forEach(found::add);
            return found.stream()
                    .map(entity -> new Neighbour(Plot.of(entity, catalog), types.contains(entity.type())))
                    .toList();
        });
    }

    private double radius(String type) {
        Footprint footprint = Plot.footprintOf(catalog, type);
        return Math.sqrt(footprint.width() * footprint.width() + footprint.depth() * footprint.depth()) / 2;
    }

    private static boolean closer(Entity entity, double x, double z, double distance) {
        return (entity.x() - x) * (entity.x() - x) + (entity.z() - z) * (entity.z() - z) < distance * distance;
    }

    private static long key(int column, int row) {
        return row * 1_000_003L + column;
    }
}
