package dev.sandtable.sim;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.sandtable.core.Fixed;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DeterminismTest {
    private final Battlefield.Skirmish skirmish = Battlefield.skirmish();

    private Trial battle(long seed) {
        return new Trial(skirmish.level(), seed)
                .attackMove(1, 50, 46, skirmish.blue())
                .attackMove(2, 12, 12, skirmish.red());
    }

    @Test
    void randomOrdersSpawnsAndEditsGiveOneChecksumOnOneToEightWorkers() {
        var turmoil = new Turmoil(3, 160, 3300);
        Set<Long> checksums = new HashSet<>();
        for (int count = 1; count <= Workers.MOST; count++) {
            try (var workers = Workers.exactly(count)) {
                var sim = new Sim(turmoil.scenario, 1, workers);
                while (sim.ticks() < 120) {
                    turmoil.tick(sim);
                }
                checksums.add(sim.checksum());
            }
            assertThat(checksums).as("with up to %d workers", count).hasSize(1);
        }
    }

    @Test
    void theSeedChangesHowABattleGoes() {
        assertThat(battle(1).run(20).units.health).isEqualTo(battle(1).run(20).units.health);
        assertThat(battle(1).run(20).units.health).isNotEqualTo(battle(2).run(20).units.health);
    }

    @Test
    void aSnapshotOfAnyTickContinuesIdenticallyInAnotherSim() {
        Sim straight = battle(3).sim;
        Sim other = battle(99).run(60).sim;
        for (int tick = 0; tick < 3600; tick++) {
            if (tick % 97 == 0) {
                other.restore(straight.snapshot());
            }
            straight.tick();
            other.tick();
            assertThat(other.checksum()).as("tick " + tick).isEqualTo(straight.checksum());
        }
    }

    @Test
    void randomOrdersOnRandomMapsSurviveRestoresAndEndWithEveryoneAtRest() {
        List<String> types = List.of("swordsman", "swordsman", "archer", "worker", "wagon");
        for (int seed = 0; seed < 12; seed++) {
            var random = new Random(seed);
            var field = new Battlefield(64);
            for (int i = 0; i < 3; i++) {
                int x = random.nextInt(56);
                int z = random.nextInt(56);
                field.cliff(x, z, x + random.nextInt(2, 14), z + random.nextInt(2, 14));
            }
            long[] ids = new long[130];
            for (int i = 0; i < ids.length; i++) {
                String type = i < 50 ? types.get(i % types.size()) : i < 53 ? "tower" : i < 60 ? "house" : "tree";
                ids[i] =
                        field.place(type, 1 + i % 2, random.nextDouble(64), random.nextDouble(64), random.nextInt(360));
            }
            var trial = new Trial(field);
            var twin = new Trial(field);
            for (int round = 0; round < 10; round++) {
                int player = random.nextInt(1, 3);
                switch (random.nextInt(4)) {
                    case 0 -> trial.move(player, random.nextDouble(64), random.nextDouble(64), ids);
                    case 1 -> trial.attack(player, ids[random.nextInt(60)], ids);
                    default -> trial.attackMove(player, random.nextDouble(64), random.nextDouble(64), ids);
                }
                twin.sim.restore(trial.sim.snapshot());
                assertThat(twin.run(2).sim.checksum())
                        .isEqualTo(trial.run(2).sim.checksum());
            }
            trial.runUntilStill(400);
        }
    }

    @Test
    void compactingTheHeapKeepsEveryRoute() {
        var field = new Battlefield(64).cliff(31, -1, 33, 50);
        long walker = field.place("worker", 1, 10, 10);
        long[] dithering = field.block("worker", 1, 4, 20, 5, 5);
        var trial = new Trial(field).move(1, 54, 10, walker);
        for (int tick = 0; tick < 2000; tick++) {
            trial.move(1, tick % 2 == 0 ? 34 : 5, 45, dithering).tick();
        }

        assertThat(trial.sim.state.heap.count).isLessThan(6000);
        assertThat(trial.distance(walker, 54, 10)).isLessThan(0.1);
    }

    @Test
    void everyFieldOfTheStateIsInTheChecksum() throws IllegalAccessException {
        Trial trial = battle(1).run(1);
        State state = trial.sim.state;
        List<String> columns = new ArrayList<>();
        for (Field part : State.class.getDeclaredFields()) {
            if (Modifier.isStatic(part.getModifiers())
                    || List.of("tables", "checksum", "savedWords", "sheets", "inOrder")
                            .contains(part.getName())) {
                continue;
            }
            assertThat(part.getType().isPrimitive() || part.getType().isArray())
                    .as("%s is outside any table", part.getName())
                    .isFalse();
            part.setAccessible(true);
            if (part.get(state) instanceof Table table && table.count == 0) {
                table.addRow();
            }
            int last = part.get(state) instanceof Table table ? table.count - 1 : state.heap.count - 1;
            for (Field field : part.getType().getDeclaredFields()) {
                String name = part.getName() + "." + field.getName();
                if (Modifier.isStatic(field.getModifiers())
                        || List.of(
                                        "heap.spare",
                                        "heap.count",
                                        "variants.bonuses",
                                        "variants.types",
                                        "variants.numbers",
                                        "variants.stats",
                                        "variants.eyes")
                                .contains(name)) {
                    continue;
                }
                assertThat(field.getType()).as(name).isEqualTo(int[].class);
                field.setAccessible(true);
                int[] values = (int[]) field.get(part.get(state));
                long before = state.checksum(Workers.shared());
                values[last]++;
                assertThat(state.checksum(Workers.shared())).as(name).isNotEqualTo(before);
                values[last]--;
                columns.add(name);
            }
        }

        state.variants.recount();
        assertThat(columns)
                .contains(
                        "units.x",
                        "projectiles.target",
                        "globals.tick",
                        "pathJob.stage",
                        "flows.field",
                        "explored.bits",
                        "handles.row",
                        "heap.words");
        assertThat(NamedState.of(trial.sim.world).tables().entrySet().stream()
                        .filter(table -> !state.sheets.containsKey(table.getKey()))
                        .mapToInt(table -> table.getValue().columns().size())
                        .sum())
                .as("columns with names of their own")
                .isEqualTo(columns.size());

        Sheet sheet = state.newSheet("game.any", Map.of("field", false));
        sheet.addRow();
        long before = state.checksum(Workers.shared());
        sheet.set(0, 0, 1);
        assertThat(state.checksum(Workers.shared())).isNotEqualTo(before);
    }

    @Test
    void badOrdersChangeNothing() {
        Trial trial = battle(1);
        trial.runUntil(() -> trial.rows().anyMatch(row -> !trial.units.isAlive(row)), 60);
        int corpse = trial.rows()
                .filter(row -> !trial.units.isAlive(row))
                .findFirst()
                .orElseThrow();
        int owner = trial.units.player[corpse];
        long dead = trial.units.id(corpse);
        long before = trial.sim.checksum();

        List.of(
                        Order.move(2, skirmish.blue(), Fixed.ONE, Fixed.ONE),
                        Order.move(77, skirmish.blue(), Fixed.ONE, Fixed.ONE),
                        Order.move(1, skirmish.blue(), -1, Fixed.ONE),
                        Order.attackMove(1, skirmish.blue(), Fixed.ONE, Integer.MAX_VALUE),
                        Order.move(owner, new long[] {dead, 12345}, Fixed.ONE, Fixed.ONE),
                        Order.attack(3 - owner, owner == 1 ? skirmish.red() : skirmish.blue(), dead),
                        Order.attack(1, skirmish.blue(), 12345),
                        Order.attack(1, skirmish.blue(), skirmish.blue()[0]),
                        Order.attack(-1, new long[0], skirmish.red()[0]),
                        Order.stop(2, skirmish.blue()),
                        Order.select(1, skirmish.blue()))
                .forEach(trial.sim::apply);

        assertThat(trial.sim.checksum()).isEqualTo(before);
    }

    @Test
    void fiveThousandFightOnALargeMapAndItsTicksAllocateNothing() {
        var field = new Battlefield(1024);
        var orders = new ArrayList<Order>();
        for (int fight = 0; fight < 4; fight++) {
            int z = 100 + 220 * fight;
            field.cliff(510, z + 20, 514, z + 30);
            for (int player = 1; player <= 2; player++) {
                long[] army = Battlefield.concat(
                        field.block("swordsman", player, player == 1 ? 485 : 525, z, 10, 50),
                        field.block("archer", player, player == 1 ? 476 : 540, z + 15, 5, 25));
                orders.add(Order.attackMove(player, army, Fixed.of(player == 1 ? 560 : 460), Fixed.of(z + 30)));
            }
        }
        var trial = new Trial(field);
        orders.forEach(trial.sim::apply);
        assertThat(trial.units.count).isEqualTo(5000);
        long before = trial.run(10).living(1);

        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int allocatingTicks = 0;
        for (int tick = 0; tick < 300; tick++) {
            long bytes = threads.getCurrentThreadAllocatedBytes();
            trial.sim.tick();
            trial.sim.checksum();
            if (tick % 10 == 0) {
                trial.sim.spawn(trial.units.type[0], 1, Fixed.of(400), Fixed.of(100 + tick), 0, 1);
            }
            allocatingTicks += threads.getCurrentThreadAllocatedBytes() > bytes ? 1 : 0;
        }

        // The JVM itself allocates a little when it first links or compiles a branch.
        assertThat(allocatingTicks).isLessThanOrEqualTo(3);
        assertThat(trial.living(1)).isLessThan(before + 10);
    }
}
