package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.nav.NavGrid;
import dev.sandtable.nav.Point;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.LongConsumer;

/** What a game's rules may ask of the simulation and do to it, between two ticks. Units are rows, and lengths {@code Fixed}. */
public final class Levers {
    private final World world;
    private final Units units;
    private final Population population;
    private final Combat combat;

    private final Orders orders;

    Levers(World world, Population population, Combat combat, Orders orders) {
        this.orders = orders;
        this.world = world;
        this.population = population;
        this.combat = combat;
        units = world.units;
    }

    /** The row of a unit, even one that lies dead; or -1. */
    public int rowOf(long id) {
        return world.state.handles.rowOf(world.handlesById.get(id));
    }

    /** As {@link Sim#apply}, but the hostile obey too. */
    public void order(Order order) {
        orders.apply(order);
    }

    /** Hears the id of each unit as its row goes. */
    public void onGone(LongConsumer listener) {
        population.onGone = listener;
    }

    /** Makes an empty sheet, in place of any of that name. */
    public Sheet newSheet(String name, Map<String, Boolean> layout) {
        return world.state.newSheet(name, layout);
    }

    /** The sheet of that name, made if there is none, with columns of numbers and then of lists. */
    public Sheet sheet(String name, List<String> numbers, List<String> lists) {
        return world.state.sheet(name, numbers, lists);
    }

    public void dropSheet(String name) {
        world.state.dropSheet(name);
    }

    /** By name. */
    public SortedMap<String, Sheet> sheets() {
        return Collections.unmodifiableSortedMap(world.state.sheets);
    }

    /** A number that changes whenever a unit is put somewhere, as by spawning or teleporting. */
    public int placings() {
        return population.placings;
    }

    /** The next 32 random bits. */
    public int random() {
        return world.state.globals.nextRandom();
    }

    /** One that no unit has, or will be given. */
    public long newId() {
        return population.newRowId();
    }

    public boolean isIdle(int row) {
        return units.task[row] == Units.NO_TASK && units.target[row] == Handles.NONE;
    }

    /** The row of the living unit that it fights or follows, or -1. */
    public int target(int row) {
        return world.livingRow(units.target[row]);
    }

    public int gap(int row, int other) {
        return world.gap(row, other);
    }

    /** A {@link Point}. */
    public long nearestPoint(int row, int x, int z) {
        return world.nearestPoint(row, x, z);
    }

    /** Whether a player's team sees a unit, or any side of a building. */
    public boolean sees(int player, int row) {
        return world.diplomacy.areAllies(player, units.player[row])
                || world.sight.sees(player, world.stats(row).site(), units.x[row], units.z[row]);
    }

    public boolean canReach(int row, int x, int z) {
        Stats stats = world.stats(row);
        if (!stats.mobile() || world.region(row) == 0) {
            return false;
        }
        long open = world.grid(row).nearest(stats.size(), NavGrid.ANY_REGION, x, z);
        return world.grid(row).region(stats.size(), Point.x(open), Point.z(open)) == world.region(row);
    }

    /** Whether a type could stand at a place on the map. For a building, this is of one tile. */
    public boolean isOpen(Stats type, int x, int z) {
        return world.field.grid(type).isOpen(type.size(), x, z);
    }

    /** It lies hidden until the events that name it have been seen. */
    public void remove(int row) {
        units.health[row] = 0;
        population.lay(row);
        units.activityTicks[row] =
                (world.stats(row).building() ? Population.BUILDING_LIES_TICKS : Population.UNIT_LIES_TICKS) - 2;
    }

    public void setHealth(int row, int health) {
        units.health[row] = Math.clamp(health, 0, world.stats(row).health());
        buryIfDead(row);
    }

    /** {@code by} may be -1. */
    public void hurt(int row, int damage, int by) {
        combat.wound(row, Math.min(damage, units.health[row]), by < 0 ? Handles.NONE : units.handle[by]);
        buryIfDead(row);
    }

    /** It keeps its share of its health. */
    public void setBonus(int row, Bonus bonus, int value) {
        int variant = world.state.variants.with(units.variant[row], bonus, value);
        if (variant != units.variant[row]) {
            int whole = world.stats(row).health();
            world.sight.close(row);
            units.variant[row] = variant;
            world.sight.open(row);
            units.health[row] =
                    Math.max(1, Fixed.scale(units.health[row], world.stats(row).health(), whole));
            if (!world.stats(row).armed() && units.task[row] != Units.FOLLOW && units.target[row] != Handles.NONE) {
                halt(row);
            }
        }
    }

    /** A share of {@link Fixed#ONE}. */
    public void setBuilt(int row, int share) {
        units.unbuilt[row] = Fixed.ONE - share;
        setBonus(row, Bonus.UNARMED, share < Fixed.ONE ? 1 : 0);
    }

    public void setOwner(int row, int player) {
        world.sight.close(row);
        units.player[row] = player;
        halt(row);
        population.settle(row);
        for (int other = 0; other < units.count; other++) {
            if (units.target[other] == units.handle[row]
                    && units.task[other] != Units.FOLLOW
                    && units.isAlive(other)
                    && !world.areEnemies(row, other)) {
                Targeting.giveUp(world, other);
            }
        }
    }

    public Diplomacy diplomacy() {
        return world.diplomacy;
    }

    public Reveals reveals() {
        return world.reveals;
    }

    /** It does nothing for the neutral, or for a player and itself. Shots in the air still land. */
    public void setStance(int player, int other, boolean allied, boolean hostile) {
        if (player == other
                || player == 0
                || other == 0
                || (allied == diplomacy().areAllies(player, other)
                        && hostile == diplomacy().areEnemies(player, other))) {
            return;
        }
        world.setStance(player, other, allied, hostile);
        for (int row = 0; row < units.count; row++) {
            // Dropping one target may start a queued attack on another.
            while (units.isAlive(row)
                    && units.task[row] != Units.FOLLOW
                    && target(row) >= 0
                    && !world.areEnemies(row, target(row))) {
                Targeting.dropTarget(world, row);
            }
        }
    }

    /** To a place on the map. */
    public void teleport(int row, int x, int z) {
        units.x[row] = x;
        units.z[row] = z;
        halt(row);
        population.settle(row);
    }

    /** {@code activity} is {@link Units#IDLE}, {@link Units#WORK} or {@link Units#CAST}. */
    public void act(int row, int activity, int towardsX, int towardsZ) {
        if (units.stance[row] != Units.STANDING) {
            return;
        }
        if (activity != units.activity[row] || activity == Units.CAST) {
            units.setActivity(row, activity);
        }
        if (!world.stats(row).building() && (towardsX != units.x[row] || towardsZ != units.z[row])) {
            units.heading[row] = Fixed.angle(towardsX - units.x[row], towardsZ - units.z[row]);
        }
    }

    private void halt(int row) {
        Agenda.clear(units, row);
        units.setTask(row, Units.NO_TASK);
    }

    private void buryIfDead(int row) {
        if (!units.isAlive(row)) {
            population.bury(row);
        }
    }
}
