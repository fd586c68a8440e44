package dev.sandtable.sim;

import dev.sandtable.core.profile.Zone;
import dev.sandtable.level.Area;
import dev.sandtable.level.Player;
import dev.sandtable.nav.Land;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/** One match's state, and the tick that advances it. One thread at a time may use it. */
public final class Sim {
    public static final int TICKS_PER_SECOND = 60;
    /** Replays name the rules that made them. Raise this with any change to a checksum. */
    public static final int RULES_VERSION = 5;

    /** The whole state at one tick. It fits any {@code Sim} of the same scenario and sheets. */
    public record Snapshot(int tick, int[] words) {}

    private static final int ROWS_A_TASK = 64 * World.BLOCK;
    private static final int PREPARATIONS = 3;
    private static final Zone PREPARE = new Zone(Zone.Group.TICK, "Prepare");
    private static final Zone THINK = new Zone(Zone.Group.TICK, "Think");
    private static final Zone ACT = new Zone(Zone.Group.TICK, "Act");
    private static final Zone LAND = new Zone(Zone.Group.TICK, "Blows and deaths");

    final State state;
    final World world;

    private final Workers workers;
    private final Orders orders;
    private final PathQueue paths;
    private final Population population;
    private final Combat combat;
    private final Levers levers;

    private final Thinking[] thinking = new Thinking[Workers.MOST];
    private final Workers.Job prepare = this::prepare;
    private final Workers.Job think = this::think;
    private final Workers.Job act = this::act;

    public Sim(Scenario scenario, long seed) {
        this(scenario, seed, Workers.shared());
    }

    public Sim(Scenario scenario, long seed, Workers workers) {
        this.workers = workers;
        state = new State(scenario, seed);
        world = new World(scenario, state);
        orders = new Orders(world);
        paths = new PathQueue(world);
        population = new Population(world, paths);
        combat = new Combat(world, population);
        levers = new Levers(world, population, combat, orders);

        Arrays.setAll(thinking, _ -> new Thinking(world));
        for (int row = 0; row < state.units.count; row++) {
            population.settle(row);
        }
        scenario.opening().forEach(orders::apply);
    }

    /** A new queue of all that happens from now on. Its owner must keep polling it. A restore empties it. */
    public Events events() {
        var events = new Events();
        world.readers.add(events);
        return events;
    }

    /** Gives a player's order, between two ticks. */
    public void apply(Order order) {
        if (order.player() != Player.HOSTILE) {
            orders.apply(order);
        }
    }

    /**
     * Makes a unit on the nearest ground where it can stand, or a building exactly there, between two ticks.
     *
     * @param type an index into {@link Scenario#types}
     * @param maker a lasting id, or any number, from which its own id is made, with the count of that maker's units of this type and player
     * @return its lasting id, or 0 at the unit cap
     */
    public long spawn(int type, int player, int x, int z, int facing, long maker) {
        Objects.checkIndex(type, world.census.length);
        int row = population.spawn(type, Objects.checkIndex(player, Player.HOSTILE + 1), x, z, facing, maker);
        return row < 0 ? 0 : state.units.id(row);
    }

    /** Takes the terrain of an area within the map from another version of the level, between two ticks. */
    public void reshape(Land land, Area area) {
        population.reshape(area, Soil.of(land, area));
    }

    /** Takes the ground and props of a scenario that {@link Scenario#hasTablesOf} its own, between two ticks. A restore or {@link #recast} must follow. */
    public void become(Scenario next) {
        if (world.become(next)) {
            population.reground();
        }
    }

    /**
     * Makes, moves and removes the units whose entities differ from an earlier scenario's, and gives the ids of those that it made.
     *
     * @param renamed what a type of that scenario is called now
     * @param unmoved those that stay where they are, wherever their entities have gone
     */
    public Set<Long> recast(Scenario before, UnaryOperator<String> renamed, Set<Long> unmoved) {
        return new Recasting(world, population, levers).run(before, renamed, unmoved);
    }

    /** Gives it the other's sheets, empty, so that it can restore a snapshot of the same code. */
    public void layOutAs(Sim other) {
        other.state.sheets.forEach((name, sheet) -> {
            var layout = new LinkedHashMap<String, Boolean>();
            sheet.columnNames().forEach(column -> layout.put(column, sheet.isList(layout.size())));
            if (!state.sheets.containsKey(name)) {
                state.newSheet(name, layout);
            }
        });
    }

    /** The most units, the dead too, that it has held at once. */
    public int mostUnits() {
        return state.handles.count;
    }

    /** No task of a pass reads what another task of that pass writes, so the result is the same on any number of threads. */
    public void tick() {
        int count = state.units.count;
        state.globals.advance();
        world.reveals.expire();
        try (var _ = PREPARE.open()) {
            workers.run(prepare, PREPARATIONS, count);
        }
        try (var _ = THINK.open()) {
            workers.run(think, 1 + Math.ceilDiv(count, ROWS_A_TASK), count);
        }
        try (var _ = ACT.open()) {
            workers.run(act, Math.ceilDiv(count, ROWS_A_TASK), count);
        }
        try (var _ = LAND.open()) {
            combat.land();
            state.compactHeapIfDue();
        }
    }

    /** The longest first. */
    private void prepare(int task, int unused) {
        switch (task) {
            case 0 -> {
                for (SpatialGrid grid : world.grids) {
                    grid.fill(world);
                }
                world.presence.fill(world.grids[0], world.grids[1]);
            }
            case 1 -> world.sight.follow(world);
            default -> paths.run();
        }
    }

    private void think(int task, int worker) {
        if (task == 0) {
            combat.fly();
        } else {
            thinking[worker].run((task - 1) * ROWS_A_TASK, end(task - 1));
        }
    }

    private void act(int task, int unused) {
        Movement.run(world, task * ROWS_A_TASK, end(task));
        combat.swing(task * ROWS_A_TASK, end(task));
    }

    private int end(int task) {
        return Math.min((task + 1) * ROWS_A_TASK, state.units.count);
    }

    /** How many ticks have run. */
    public int ticks() {
        return world.tick();
    }

    public Units units() {
        return state.units;
    }

    public Probe probe() {
        return new Probe(world);
    }

    public Levers levers() {
        return levers;
    }

    /** A unit's own, with its bonuses. */
    public Stats stats(int row) {
        return world.stats(row);
    }

    /** How many of one of {@link Scenario#types} are alive. */
    public int living(int type) {
        return world.census[type];
    }

    /** The row of the living unit that this one is after, or -1. */
    public int targetRow(int row) {
        return state.units.task[row] == Units.FOLLOW ? -1 : world.livingRow(state.units.target[row]);
    }

    /** The row of the living unit that a projectile is after, or -1. */
    public int shotTargetRow(int shot) {
        return world.livingRow(state.projectiles.target[shot]);
    }

    public Projectiles projectiles() {
        return state.projectiles;
    }

    /** A restore may replace it. */
    public Sight sight() {
        return world.sight;
    }

    public long checksum() {
        return state.checksum(workers);
    }

    public NamedState namedState() {
        return NamedState.of(world);
    }

    public Snapshot snapshot() {
        return new Snapshot(ticks(), state.save());
    }

    public void restore(Snapshot snapshot) {
        world.restore(() -> state.restore(snapshot.words()));
        paths.repeatSearch();
    }

    /** Takes on a state, sheets and all, from a match on the same level. See {@link Adoption#fill}. */
    public void adopt(NamedState from, boolean alike) {
        world.restore(() -> Adoption.fill(state, world.scenario, from, alike));
        paths.repeatSearch();
        for (int row = 0; !alike && row < state.units.count; row++) {
            if (state.units.isAlive(row)) {
                population.settle(row);
            }
        }
    }
}
