package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.core.Pcg32;
import dev.sandtable.level.Area;
import dev.sandtable.nav.Footprint;
import dev.sandtable.nav.NavGrid;
import dev.sandtable.nav.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What every pass works on: the state, the scenario's constants, and the caches that follow from the two. */
final class World {
    /** A unit thinks once in this many ticks, and between those it keeps its step. A power of two. */
    static final int THINK_TICKS = 4;
    /** In every other of those it also looks about it, and at its path. */
    static final int LOOK_TICKS = 8;
    /** One that is fighting or held up thinks only this often, which is also how often a busy unit watches for enemies. */
    static final int WATCH_TICKS = 16;
    /** How often one that has a target looks for a better, and one that is fighting does more than see that its target lives. */
    static final int RETHINK_TICKS = 32;
    /** Rows take their turns in blocks of this many, which is one line of a processor's cache for each column. */
    static final int BLOCK = 16;

    Scenario scenario;
    final State state;
    final Units units;
    final Heap heap;
    /** The small units, the large ones and the buildings. */
    final SpatialGrid[] grids;

    final Presence presence;
    /** How many of each type are alive. */
    final int[] census;

    /** The dead are in it while they lie. */
    final LongMap handlesById;

    final List<Events> readers = new ArrayList<>();
    final Diplomacy diplomacy;
    final Reveals reveals;
    Field field;
    Sight sight;

    private final Variants variants;
    private final int[] teams;
    /** For each block. They come from the seed, so that no place in the table is better than another. */
    private final byte[] phases;

    /** The state must already hold the scenario's units. */
    World(Scenario scenario, State state) {
        this.scenario = scenario;
        this.state = state;
        units = state.units;
        heap = state.heap;
        variants = state.variants;
        diplomacy = new Diplomacy(scenario, state);
        teams = diplomacy.teams;
        census = new int[scenario.types().size()];
        handlesById = new LongMap(units.x.length);
        phases = new byte[Math.ceilDiv(units.x.length, BLOCK)];
        grids = new SpatialGrid[] {
            new SpatialGrid(scenario, 2, Traits.SMALL),
            new SpatialGrid(scenario, 4, Traits.LARGE),
            new SpatialGrid(scenario, 16, Traits.BUILDING)
        };
        presence = new Presence(scenario.side());
        field = new Field(scenario, soil(), footprints(Stats.Site::blocks));
        sight = new Sight(scenario, state, diplomacy, field, footprints(Stats.Site::blocksSight));
        reveals = new Reveals(this);
        recount();
    }

    /** Replaces the state, and brings the caches into line. */
    void restore(Runnable replacement) {
        List<Footprint> blocking = footprints(Stats.Site::blocks);
        List<Footprint> screening = footprints(Stats.Site::blocksSight);
        replacement.run();
        variants.recount();
        diplomacy.recount();
        byte[] soil = soil();
        if (Arrays.equals(soil, field.soil)) {
            exchange(blocking, footprints(Stats.Site::blocks), field::setBlocked);
            sight.forget();
            exchange(
                    screening,
                    footprints(Stats.Site::blocksSight),
                    (footprint, comes) -> sight.screen(footprint, comes ? 1 : -1));
        } else {
            field = new Field(scenario, soil, footprints(Stats.Site::blocks));
            sight = new Sight(scenario, state, diplomacy, field, footprints(Stats.Site::blocksSight));
        }
        recount();
        readers.forEach(Events::clear);
    }

    /** Takes the ground and props of a scenario with the same tables, and says whether they differed. */
    @SuppressWarnings("ReferenceEquality")
    boolean become(Scenario next) {
        Scenario before = scenario;
        scenario = next;
        byte[] soil = next.soil() == before.soil() ? field.soil : soil();
        List<Area> areas = soil == field.soil ? List.of() : Soil.differing(field.soil, soil, field.side);
        if (areas.isEmpty()
                && next.props().equals(before.props())
                && next.screens().equals(before.screens())) {
            return false;
        }
        sight.forget();
        System.arraycopy(soil, 0, field.soil, 0, areas.isEmpty() ? 0 : soil.length);
        for (Area area : areas) {
            field.repair(area);
            sight.repair(area);
        }
        exchange(before.props(), next.props(), field::setBlocked);
        exchange(before.screens(), next.screens(), (footprint, comes) -> sight.screen(footprint, comes ? 1 : -1));
        sight.recount();
        reveals.recount();
        return true;
    }

    private static void exchange(List<Footprint> before, List<Footprint> after, BiConsumer<Footprint, Boolean> change) {
        Map<Footprint, Integer> balance = new LinkedHashMap<>();
        before.forEach(footprint -> balance.merge(footprint, -1, Integer::sum));
        after.forEach(footprint -> balance.merge(footprint, 1, Integer::sum));
        balance.forEach((footprint, count) ->
                IntStream.range(0, Math.abs(count)).forEach(_ -> change.accept(footprint, count > 0)));
    }

    private void recount() {
        for (int block = 0; block < phases.length; block++) {
            phases[block] = (byte) Pcg32.draw(state.globals.stagger[0], block, 256);
        }
        Makers.sheet(state);
        Arrays.fill(census, 0);
        handlesById.clear();
        for (int row = 0; row < units.count; row++) {
            census[units.type[row]] += units.isAlive(row) ? 1 : 0;
            handlesById.put(units.id(row), units.handle[row]);
        }
        sight.recount();
        reveals.recount();
    }

    /** Changes how two players stand, and with that the teams and what each sees. */
    void setStance(int player, int other, boolean allied, boolean hostile) {
        int[] before = teams.clone();
        diplomacy.set(player, other, allied, hostile);
        sight.forget();
        sight.regroup(before);
        sight.recount();
        reveals.recount();
        for (int row = 0; row < units.count; row++) {
            units.traits[row] = units.traits[row] == 0 ? 0 : Traits.withTeam(units.traits[row], team(row));
        }
    }

    private byte[] soil() {
        byte[] soil = scenario.soil().clone();
        int edits = state.globals.edits[0];
        for (int at = 0; at < heap.length(edits); at += 2) {
            soil[heap.get(edits, at)] = (byte) heap.get(edits, at + 1);
        }
        return soil;
    }

    private List<Footprint> footprints(Predicate<Stats.Site> wanted) {
        return IntStream.range(0, units.count)
                .filter(row -> units.isAlive(row) && wanted.test(stats(row).site()))
                .mapToObj(this::footprint)
                .toList();
    }

    Footprint footprint(int row) {
        Stats.Site site = stats(row).site();
        return new Footprint(units.x[row], units.z[row], site.halfWidth(), site.halfDepth(), units.facing[row]);
    }

    int tick() {
        return state.globals.tick[0];
    }

    /** Whether a row's turn has come, of one in so many ticks: a power of two up to 256. */
    boolean isDue(int row, int ticks) {
        return ((tick() + phases[row / BLOCK]) & (ticks - 1)) == 0;
    }

    boolean isLooking(int row) {
        return isDue(row, LOOK_TICKS);
    }

    Stats stats(int row) {
        return variants.stats[units.variant[row]];
    }

    /** Of a type or a variant. */
    Stats type(int type) {
        return variants.stats[type];
    }

    NavGrid grid(int row) {
        return field.grid(stats(row));
    }

    /** 0 for the neutral. */
    int team(int row) {
        return teams[units.player[row]];
    }

    boolean areEnemies(int row, int other) {
        return diplomacy.areEnemies(units.player[row], units.player[other]);
    }

    /** Whether a unit's team sees another unit, or the nearest of a building's walls. */
    boolean sees(int row, int other) {
        int player = units.player[row];
        if (sight.sees(player, units.x[other], units.z[other]) || diplomacy.areAllies(player, units.player[other])) {
            return true;
        }
        long point = nearestPoint(other, units.x[row], units.z[row]);
        return sight.sees(player, Point.x(point), Point.z(point));
    }

    /** -1 unless the handle's unit is alive. */
    int livingRow(int handle) {
        int row = state.handles.rowOf(handle);
        return row >= 0 && units.isAlive(row) ? row : -1;
    }

    /** -1 unless a unit with this lasting id is alive. */
    int rowOf(long id) {
        return livingRow(handlesById.get(id));
    }

    /** 0 for one that is gone. */
    long idOf(int handle) {
        int row = state.handles.rowOf(handle);
        return row < 0 ? 0 : units.id(row);
    }

    int distance(int row, int x, int z) {
        return Fixed.length(x - units.x[row], z - units.z[row]);
    }

    /** The {@link Point} to make for, coming from (x, z): a unit's centre, or the nearest of a building's wall. */
    long nearestPoint(int row, int x, int z) {
        Stats stats = stats(row);
        return stats.building()
                ? Footprint.nearest(
                        units.x[row],
                        units.z[row],
                        stats.site().halfWidth(),
                        stats.site().halfDepth(),
                        units.facing[row],
                        x,
                        z)
                : Point.of(units.x[row], units.z[row]);
    }

    /** From the edge of one body to the edge of the other. */
    int gap(int row, int other) {
        Stats mine = stats(row);
        Stats theirs = stats(other);
        return mine.building() || theirs.building()
                ? gapToWall(row, other)
                : distance(row, units.x[other], units.z[other]) - mine.radius() - theirs.radius();
    }

    private int gapToWall(int row, int other) {
        long there = nearestPoint(other, units.x[row], units.z[row]);
        long here = nearestPoint(row, Point.x(there), Point.z(there));
        return Fixed.length(Point.x(there) - Point.x(here), Point.z(there) - Point.z(here))
                - stats(row).radius()
                - stats(other).radius();
    }

    /** The {@link Point} at a distance from a unit towards (x, z), or that place itself if it is nearer. */
    long towards(int row, int x, int z, int distance) {
        int whole = distance(row, x, z);
        return whole <= distance || whole == 0
                ? Point.of(x, z)
                : Point.of(
                        units.x[row] + Fixed.scale(x - units.x[row], distance, whole),
                        units.z[row] + Fixed.scale(z - units.z[row], distance, whole));
    }

    boolean canWalkStraight(int row, int x, int z) {
        return grid(row).isClear(stats(row).size(), units.x[row], units.z[row], x, z);
    }

    int region(int row) {
        return grid(row).region(stats(row).size(), units.x[row], units.z[row]);
    }

    void report(Events.Kind kind, int row, long other, int amount) {
        report(kind, units.handle[row], units.type[row], units.player[row], units.x[row], units.z[row], other, amount);
    }

    void report(Events.Kind kind, int handle, int type, int player, int x, int z, long other, int amount) {
        for (int i = 0; i < readers.size(); i++) {
            readers.get(i).add(kind, tick(), idOf(handle), Handles.slot(handle), type, player, x, z, other, amount);
        }
    }
}
