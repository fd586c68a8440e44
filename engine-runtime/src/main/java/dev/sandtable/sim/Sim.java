package dev.sandtable.sim;

import dev.sandtable.nav.NavGrid;
import dev.sandtable.nav.Point;

/** One match's state, and the tick that advances it. Not thread-safe. */
public final class Sim {
    public static final int TICKS_PER_SECOND = 60;

    /** Replays name the rules that made them. Raise this with any change to a checksum. */
    public static final int RULES_VERSION = 2;

    /** The whole state at one tick. It fits any {@code Sim} of the same scenario. */
    public record Snapshot(int tick, int[] words) {}

    private static final int MOST_SHOTS_EACH = 64;

    final State state;
    final World world;
    private final Orders orders;
    private final PathQueue paths;
    private final Movement movement;

    public Sim(Scenario scenario, long seed) {
        int shots = 0;
        for (Scenario.Spawn spawn : scenario.spawns()) {
            shots += shotsInFlight(scenario.types().get(spawn.type()).weapon());
        }
        state = new State(seed, scenario.spawns().size(), shots);
        for (Scenario.Spawn spawn : scenario.spawns()) {
            add(spawn, scenario.types().get(spawn.type()));
        }
        world = new World(scenario, state);
        for (int row = 0; row < state.units.count; row++) {
            moveToOpenGround(row);
        }
        rememberLastTick();
        orders = new Orders(world);
        paths = new PathQueue(world);
        movement = new Movement(world);
    }

    public void watch(Witness witness) {
        world.witness = witness;
    }

    /** The type of the unit that shot a row of {@link #projectiles}. */
    public int shooterType(int shot) {
        return world.typeOf(state.projectiles.shooter[shot]);
    }

    /** Gives an order, between two ticks. */
    public void apply(Order order) {
        orders.apply(order);
    }

    /**
     * A pass that takes a range of rows writes only to those rows, and reads no column of another row that it writes
     * itself. So its result would be the same in any order, or on any number of threads.
     */
    public void tick() {
        int count = state.units.count;
        state.globals.advance();
        rememberLastTick();
        world.unitGrid.fill(world);
        world.buildingGrid.fill(world);
        world.presence.fill(world);

        Targeting.run(world, 0, count);
        Planning.run(world, 0, count);
        paths.run();
        Steering.run(world, 0, count);
        movement.run(0, count);
        Combat.swing(world, 0, count);
        Combat.land(world);
        if (Combat.bury(world)) {
            paths.restartJob();
        }
        state.compactHeapIfDue();
    }

    /** How many ticks have run. */
    public int ticks() {
        return world.tick();
    }

    public Units units() {
        return state.units;
    }

    /** The row of the living unit that this one is after, or -1. */
    public int targetRow(int row) {
        return world.livingRow(state.units.target[row]);
    }

    public Projectiles projectiles() {
        return state.projectiles;
    }

    public long checksum() {
        return state.checksum();
    }

    public Snapshot snapshot() {
        return new Snapshot(ticks(), state.save());
    }

    public void restore(Snapshot snapshot) {
        state.restore(snapshot.words());
        world.matchGroundToBuildings();
        paths.repeatSearch();
    }

    /** Room for twice the shots that fit in its range. Should the table fill even so, a shot lands at once. */
    private static int shotsInFlight(Stats.Weapon weapon) {
        return weapon.projectileSpeed() == 0
                ? 0
                : Math.min(
                        MOST_SHOTS_EACH, 2 + 2 * (weapon.range() / weapon.projectileSpeed() / weapon.cooldownTicks()));
    }

    private void add(Scenario.Spawn spawn, Stats stats) {
        Units units = state.units;
        int row = units.addRow();
        units.handle[row] = state.handles.open(row);
        units.idHigh[row] = (int) (spawn.id() >> 32);
        units.idLow[row] = (int) spawn.id();
        units.type[row] = spawn.type();
        units.player[row] = spawn.player();
        units.phase[row] = state.globals.draw(units.handle[row], World.LOOK_TICKS);
        units.x[row] = spawn.x();
        units.z[row] = spawn.z();
        units.facing[row] = spawn.facing();
        units.health[row] = stats.health();
    }

    private void moveToOpenGround(int row) {
        Units units = state.units;
        Stats stats = world.stats(row);
        if (!stats.building()) {
            long point = world.nav.nearest(stats.size(), NavGrid.ANY_REGION, units.x[row], units.z[row]);
            units.x[row] = Point.x(point);
            units.z[row] = Point.z(point);
        }
    }

    private void rememberLastTick() {
        Units units = state.units;
        System.arraycopy(units.x, 0, units.lastX, 0, units.count);
        System.arraycopy(units.z, 0, units.lastZ, 0, units.count);
        System.arraycopy(units.facing, 0, units.lastFacing, 0, units.count);
        System.arraycopy(units.detour, 0, units.lastDetour, 0, units.count);
    }
}
