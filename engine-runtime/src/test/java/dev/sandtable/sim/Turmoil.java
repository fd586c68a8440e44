package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Area;
import dev.sandtable.level.Level;
import dev.sandtable.nav.Land;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A random map with every kind of unit on it, and random things that happen to a match there. They depend only on the
 * seed and the state, so a match that is restored anywhere meets the same ones.
 */
final class Turmoil {
    private static final List<String> TYPES = List.of(
            "swordsman",
            "swordsman",
            "swordsman",
            "archer",
            "archer",
            "pikeman",
            "gunner",
            "horse",
            "worker",
            "catapult",
            "bird",
            "boat");
    private static final List<String> BUILDINGS = List.of("tower", "house", "keep");

    final Level level;
    final Scenario scenario;

    private final long seed;
    private final Land edited;

    /** Three players, of whom two are allies. */
    Turmoil(long seed, int size, int units) {
        this.seed = seed;
        var random = new Random(seed);
        var field =
                new Battlefield(size).set("unitCap", units + 200).teams(1, 2, 1).river(0, size, 3);
        field.place("bridge", 0, 32, size / 2.0, 90);
        addCliffs(field, size, random);
        for (int i = 0; i < size; i++) {
            boolean building = i % 8 == 0;
            field.place(
                    building ? BUILDINGS.get(random.nextInt(3)) : "fir",
                    building ? 1 + i % 3 : 0,
                    random.nextInt(size),
                    random.nextInt(size),
                    random.nextInt(360));
        }
        for (int i = 0; i < units; i++) {
            int z = random.nextInt(size);
            int player = random.nextInt(8) == 0 ? 1 + random.nextInt(3) : 1 + 3 * z / size;
            field.place(TYPES.get(i % TYPES.size()), player, random.nextInt(size), z);
        }
        level = field.level();
        scenario = Scenario.of(level, Battlefield.TYPES);
        addCliffs(field, size, random);
        edited = Land.of(field.level(), Battlefield.TYPES);
    }

    private static void addCliffs(Battlefield field, int size, Random random) {
        for (int i = 0; i < size / 8; i++) {
            int x = random.nextInt(38, size - 8);
            int z = random.nextInt(size - 8);
            int length = random.nextInt(8, size / 3);
            field.cliff(
                    x, z, Math.min(size, x + (i % 2 == 0 ? 3 : length)), Math.min(size, z + (i % 2 == 0 ? length : 3)));
        }
    }

    /** Gives orders, now and then makes a unit or building or edits the map, and runs a tick. */
    void tick(Sim sim) {
        var random = new SplittableRandom(~(seed << 32 | sim.ticks()));
        int side = scenario.side();
        orders(sim).forEach(sim::apply);
        if (random.nextInt(4) == 0) {
            List<String> types = random.nextInt(8) == 0 ? BUILDINGS : TYPES;
            sim.spawn(
                    scenario.type(types.get(random.nextInt(types.size()))),
                    random.nextInt(1, 4),
                    random.nextInt(side * Fixed.ONE),
                    random.nextInt(side * Fixed.ONE),
                    random.nextInt(),
                    sim.ticks());
        }
        if (sim.ticks() % 50 == 10) {
            sim.reshape(edited, new Area(random.nextInt(side / 2), random.nextInt(side / 2), side / 2, side / 2));
        }
        sim.tick();
    }

    /** An order in every few ticks, and every second more than the path queue can serve in one. */
    List<Order> orders(Sim sim) {
        var random = new SplittableRandom(seed << 32 | sim.ticks());
        int count = sim.ticks() % 60 == 20 ? scenario.side() / 2 : random.nextInt(4) == 0 ? 1 : 0;
        return Stream.generate(() -> order(sim.units(), random)).limit(count).toList();
    }

    private Order order(Units units, SplittableRandom random) {
        int leader = random.nextInt(units.count);
        int reach = Fixed.ONE * (random.nextBoolean() ? 1 : random.nextInt(24));
        long[] ids = near(units, leader, reach)
                .filter(row -> units.player[row] == units.player[leader])
                .mapToLong(units::id)
                .toArray();
        int[] targets = near(units, leader, 14 * Fixed.ONE).toArray();
        int edge = (scenario.side() + 2) * Fixed.ONE;
        Order.Kind[] kinds = EnumSet.complementOf(EnumSet.of(
                        Order.Kind.SKIP, Order.Kind.FIRE, Order.Kind.EDIT, Order.Kind.TEST, Order.Kind.LEAVE))
                .toArray(Order.Kind[]::new);
        return new Order(
                random.nextInt(3) == 0 ? Order.Kind.ATTACK_MOVE : kinds[random.nextInt(kinds.length)],
                units.player[leader],
                ids,
                random.nextInt(edge),
                random.nextInt(edge),
                units.id(targets[random.nextInt(targets.length)]),
                random.nextInt(3) == 0);
    }

    private static IntStream near(Units units, int centre, int reach) {
        return IntStream.range(0, units.count)
                .filter(row -> Math.abs(units.x[row] - units.x[centre]) <= reach
                        && Math.abs(units.z[row] - units.z[centre]) <= reach);
    }
}
