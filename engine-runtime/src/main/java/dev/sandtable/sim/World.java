package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.nav.Footprint;
import dev.sandtable.nav.NavGrid;
import dev.sandtable.nav.Point;
import java.util.ArrayList;
import java.util.BitSet;

/** What every pass works on: the state, the scenario's constants, and the caches that follow from the two. */
final class World {
    /** A unit looks about it, and at its path, once in this many ticks. A power of two. */
    static final int LOOK_TICKS = 8;

    final State state;
    final Units units;
    final Heap heap;
    final SpatialGrid unitGrid;
    final SpatialGrid buildingGrid;
    final Presence presence;
    final int largestRadius;
    /** No part of a building is further than this from its centre. */
    final int largestBuilding;

    NavGrid nav;
    Witness witness = Witness.NONE;

    private final Scenario scenario;
    private final Stats[] types;
    private final int[] teams;
    /** The spawns whose footprints {@link #nav} holds. */
    private BitSet blocking;

    /** The state must already hold the scenario's units. */
    World(Scenario scenario, State state) {
        this.scenario = scenario;
        this.state = state;
        units = state.units;
        heap = state.heap;
        types = scenario.types().toArray(Stats[]::new);
        teams = scenario.teams();
        unitGrid = new SpatialGrid(scenario.side(), 256, units.count, false);
        buildingGrid = new SpatialGrid(scenario.side(), scenario.side() / 16, units.count, true);
        presence = new Presence(scenario.side());
        int radius = 0;
        int building = 0;
        for (Stats type : types) {
            radius = Math.max(radius, type.radius());
            building = Math.max(building, Fixed.length(type.halfWidth(), type.halfDepth()));
        }
        largestRadius = radius;
        largestBuilding = building;
        blocking = blockingSpawns();
        nav = newNav();
    }

    int tick() {
        return state.globals.tick[0];
    }

    Stats stats(int row) {
        return types[units.type[row]];
    }

    /** 0 for the neutral. */
    int team(int row) {
        return teams[units.player[row]];
    }

    boolean areEnemies(int row, int other) {
        return team(row) != team(other) && team(row) != 0 && team(other) != 0;
    }

    /** -1 unless the handle's unit is alive. */
    int livingRow(int handle) {
        int row = state.handles.rowOf(handle);
        return row >= 0 && units.isAlive(row) ? row : -1;
    }

    boolean isLooking(int row) {
        return ((tick() + units.phase[row]) & (LOOK_TICKS - 1)) == 0;
    }

    int distance(int row, int x, int z) {
        return Fixed.length(x - units.x[row], z - units.z[row]);
    }

    /** The {@link Point} to make for, coming from (x, z): a unit's centre, or the nearest of a building's wall. */
    long nearestPoint(int row, int x, int z) {
        Stats stats = stats(row);
        return stats.building()
                ? Footprint.nearest(
                        units.x[row], units.z[row], stats.halfWidth(), stats.halfDepth(), units.facing[row], x, z)
                : Point.of(units.x[row], units.z[row]);
    }

    /** From the edge of one body to the edge of the other. */
    int gap(int row, int other) {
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
        return nav.isClear(stats(row).size(), units.x[row], units.z[row], x, z);
    }

    int region(int row) {
        return nav.region(stats(row).size(), units.x[row], units.z[row]);
    }

    void freeGroundOf(int building) {
        blocking.clear(units.spawn(building));
        nav.free(footprint(building));
    }

    /** After a restore. */
    void matchGroundToBuildings() {
        BitSet standing = blockingSpawns();
        if (!standing.equals(blocking)) {
            blocking = standing;
            nav = newNav();
        }
    }

    private BitSet blockingSpawns() {
        var standing = new BitSet();
        for (int row = 0; row < units.count; row++) {
            if (units.isAlive(row) && stats(row).blocks()) {
                standing.set(units.spawn(row));
            }
        }
        return standing;
    }

    private NavGrid newNav() {
        var blocked = new ArrayList<>(scenario.props());
        for (int row = 0; row < units.count; row++) {
            if (blocking.get(units.spawn(row))) {
                blocked.add(footprint(row));
            }
        }
        var grid = new NavGrid(scenario.side(), scenario.closed(), blocked);
        for (Stats type : types) {
            if (!type.building()) {
                grid.prepare(type.size());
            }
        }
        return grid;
    }

    private Footprint footprint(int row) {
        return new Footprint(
                units.x[row], units.z[row], stats(row).halfWidth(), stats(row).halfDepth(), units.facing[row]);
    }

    /** Of a unit that may have left the match. */
    int typeOf(int handle) {
        return scenario.spawns().get(Handles.slot(handle)).type();
    }
}
