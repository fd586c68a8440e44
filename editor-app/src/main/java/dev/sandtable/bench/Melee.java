package dev.sandtable.bench;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.sim.Order;
import dev.sandtable.sim.Sim;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** A level with an army for each of eight players, and the orders of a busy person who plays one. */
final class Melee {
    static final int ARMY = 60;

    /** They outlast the match, so that the last minute is as busy as the first. */
    static final Catalog TYPES = Catalog.fromJson("""
            {"sword": {"kind": "weapon", "damage": 1, "range": 0.6, "cooldown": 1, "windUp": 0.4},
             "soldier": {"kind": "unit", "health": 2000, "speed": 3, "radius": 0.45, "sight": 12, "weapon": "sword"},
             "bystander": {"kind": "unit", "health": 10, "speed": 3, "radius": 0.45, "sight": 1}}
            """, "the benchmark's types");

    private static final int ACTIONS_A_MINUTE = 120;
    private static final int SIZE = 256;
    private static final int BYSTANDERS_A_ROW = 200;

    private final int player;
    private final Random random;
    private final List<long[]> groups = new ArrayList<>();
    private long[] selected;

    Melee(int player) {
        this.player = player;
        random = new Random(player);
        selected = someUnits();
    }

    /** Those beyond the armies stand by. Ids are as scattered as the editor's. */
    static Level level(int units) {
        var entities = new ArrayList<Entity>();
        for (int i = 0; i < units; i++) {
            int army = i / ARMY;
            int extra = i - Player.MOST * ARMY;
            entities.add(
                    extra < 0
                            ? Entity.of(
                                    id(i),
                                    "soldier",
                                    20 + 28 * army + i % 10 * 1.2,
                                    20 + army % 2 * 60 + Math.floorDiv(i % ARMY, 10) * 1.2,
                                    army + 1)
                            : Entity.of(
                                    id(i),
                                    "bystander",
                                    8 + extra % BYSTANDERS_A_ROW * 1.2,
                                    132 + Math.floorDiv(extra, BYSTANDERS_A_ROW) * 1.2,
                                    0));
        }
        return Level.flat(SIZE, "grass")
                .withPlayers(IntStream.rangeClosed(1, Player.MOST)
                        .mapToObj(Player::numbered)
                        .toList())
                .withEntities(Entities.EMPTY.with(entities));
    }

    /** Call it once a tick. Two actions in five are selections, half of them of a new set of up to 48 units. */
    Optional<Order> act() {
        if (random.nextInt(60 * Sim.TICKS_PER_SECOND) >= ACTIONS_A_MINUTE) {
            return Optional.empty();
        }
        int x = Fixed.of(random.nextDouble(10, SIZE - 10));
        int z = Fixed.of(random.nextDouble(10, 110));
        int choice = random.nextInt(20);
        if (choice < 8) {
            selected = choice < 4 || groups.isEmpty() ? someUnits() : groups.get(random.nextInt(groups.size()));
            return Optional.of(Order.select(player, selected));
        } else if (choice == 8) {
            groups.addFirst(selected);
            groups.subList(Math.min(groups.size(), 5), groups.size()).clear();
            return Optional.of(Order.group(player, random.nextInt(5), selected));
        }
        return Optional.of(
                switch (choice) {
                    case 9 -> Order.stop(player, selected);
                    case 10, 11 ->
                        Order.attack(
                                player,
                                selected,
                                id(random.nextInt(Player.MOST * ARMY)).value());
                    case 12, 13, 14 -> Order.attackMove(player, selected, x, z);
                    case 15 -> Order.move(player, selected, x, z).afterwards();
                    default -> Order.move(player, selected, x, z);
                });
    }

    private long[] someUnits() {
        return random.ints(0, ARMY)
                .distinct()
                .limit(random.nextInt(1, 49))
                .mapToLong(i -> id((player - 1) * ARMY + i).value())
                .sorted()
                .toArray();
    }

    private static EntityId id(int index) {
        return new EntityId(1).derived(index);
    }
}
