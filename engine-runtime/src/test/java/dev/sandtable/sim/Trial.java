package dev.sandtable.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Level;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A simulation as a test sees it: in metres, seconds and lasting ids. Each tick checks that nobody is in a wall. */
final class Trial {
    final Sim sim;
    final Units units;

    Trial(Battlefield field) {
        this(field.level(), 1);
    }

    Trial(Level level, long seed) {
        sim = new Sim(Scenario.of(level, Battlefield.TYPES), seed);
        units = sim.units();
    }

    Trial move(int player, double x, double z, long... ids) {
        sim.apply(Order.move(player, ids, Fixed.of(x), Fixed.of(z)));
        return this;
    }

    Trial attackMove(int player, double x, double z, long... ids) {
        sim.apply(Order.attackMove(player, ids, Fixed.of(x), Fixed.of(z)));
        return this;
    }

    Trial attack(int player, long target, long... ids) {
        sim.apply(Order.attack(player, ids, target));
        return this;
    }

    Trial give(Order order) {
        sim.apply(order);
        return this;
    }

    long spawn(String type, int player, double x, double z) {
        return sim.spawn(sim.world.scenario.type(type), player, Fixed.of(x), Fixed.of(z), 0, 1);
    }

    boolean sees(int player, double x, double z) {
        return sim.sight().sees(player, Fixed.of(x), Fixed.of(z));
    }

    Trial run(double seconds) {
        for (int i = 0; i < seconds * Sim.TICKS_PER_SECOND; i++) {
            tick();
        }
        return this;
    }

    /** Returns the seconds that it took. */
    double runUntil(BooleanSupplier done, double mostSeconds) {
        int ticks = 0;
        for (; !done.getAsBoolean(); ticks++) {
            assertThat(ticks)
                    .as(() -> "ticks waited, while these are busy: " + busy())
                    .isLessThan((int) (mostSeconds * Sim.TICKS_PER_SECOND));
            tick();
        }
        return ticks / (double) Sim.TICKS_PER_SECOND;
    }

    double runUntilStill(double mostSeconds) {
        run((double) World.LOOK_TICKS / Sim.TICKS_PER_SECOND);
        return runUntil(this::isStill, mostSeconds);
    }

    void tick() {
        sim.tick();
        for (int row = 0; row < units.count; row++) {
            if (units.isAlive(row) && !sim.world.stats(row).building() && sim.world.region(row) == 0) {
                throw new AssertionError("A unit is in a wall at tick " + sim.ticks());
            }
        }
    }

    private List<String> busy() {
        return rows().filter(row -> units.task[row] != Units.NO_TASK || (units.stepX[row] | units.stepZ[row]) != 0)
                .limit(5)
                .mapToObj(row -> "%s at %.2f, %.2f with task %d, way %d, aim %.2f, %.2f, step %d, %d"
                        .formatted(
                                sim.world.stats(row).name(),
                                Fixed.toFloat(units.x[row]),
                                Fixed.toFloat(units.z[row]),
                                units.task[row],
                                units.way[row],
                                Fixed.toFloat(units.aimX[row]),
                                Fixed.toFloat(units.aimZ[row]),
                                units.stepX[row],
                                units.stepZ[row]))
                .toList();
    }

    boolean isStill() {
        return rows().allMatch(row -> units.task[row] == Units.NO_TASK
                && (units.alert[row] <= Units.LATER || !units.isAlive(row))
                && units.x[row] == units.lastX[row]
                && units.z[row] == units.lastZ[row]);
    }

    IntStream rows() {
        return IntStream.range(0, units.count);
    }

    /** -1 once it has been removed. */
    int row(long id) {
        return rows().filter(row -> units.id(row) == id).findFirst().orElse(-1);
    }

    double x(long id) {
        return Fixed.toFloat(units.x[row(id)]);
    }

    double z(long id) {
        return Fixed.toFloat(units.z[row(id)]);
    }

    double distance(long id, double x, double z) {
        return Math.hypot(x(id) - x, z(id) - z);
    }

    double furthest(long[] ids, double x, double z) {
        return LongStream.of(ids).mapToDouble(id -> distance(id, x, z)).max().orElseThrow();
    }

    int health(long id) {
        return row(id) < 0 ? 0 : units.health[row(id)];
    }

    long living(int player) {
        return rows().filter(row -> units.player[row] == player && units.isAlive(row))
                .count();
    }
}
