package dev.sandtable.sim;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Makes the living units follow an edit of the entities that placed them. */
final class Recasting {
    private final World world;
    private final Units units;
    private final Population population;
    private final Levers levers;

    Recasting(World world, Population population, Levers levers) {
        this.world = world;
        this.population = population;
        this.levers = levers;
        units = world.units;
    }

    /** See {@link Sim#recast}. */
    Set<Long> run(Scenario before, UnaryOperator<String> renamed, Set<Long> unmoved) {
        Scenario now = world.scenario;
        Map<Long, Scenario.Spawn> old = new HashMap<>();
        before.spawns().forEach(spawn -> old.put(spawn.id(), spawn));
        Map<Long, Integer> numbers = new HashMap<>();
        now.spawns().forEach(spawn -> numbers.put(spawn.id(), numbers.size()));
        for (Scenario.Spawn spawn : before.spawns()) {
            if (!numbers.containsKey(spawn.id()) && world.rowOf(spawn.id()) >= 0) {
                levers.remove(world.rowOf(spawn.id()));
            }
        }
        var made = new HashSet<Long>();
        for (Scenario.Spawn spawn : now.spawns()) {
            Scenario.Spawn was = old.get(spawn.id());
            int row = world.rowOf(spawn.id());
            if (was == null
                    || !renamed.apply(before.types().get(was.type()).name())
                            .equals(now.types().get(spawn.type()).name())) {
                if (make(spawn)) {
                    made.add(spawn.id());
                }
            } else if (row >= 0) {
                follow(row, was, spawn, !unmoved.contains(spawn.id()));
            }
        }
        for (int row = 0; row < units.count; row++) {
            units.spawn[row] = numbers.getOrDefault(units.id(row), -1);
        }
        return made;
    }

    private boolean make(Scenario.Spawn spawn) {
        int row = levers.rowOf(spawn.id());
        if (row >= 0) {
            if (units.isAlive(row)) {
                levers.remove(row);
            }
            population.remove(row);
        }
        return population.makeRoom()
                && population.add(spawn.id(), spawn.type(), spawn.player(), spawn.x(), spawn.z(), spawn.facing(), 0)
                        >= 0;
    }

    private void follow(int row, Scenario.Spawn was, Scenario.Spawn now, boolean mayMove) {
        if (now.player() != was.player()) {
            levers.setOwner(row, now.player());
        }
        boolean moved = mayMove && (now.x() != was.x() || now.z() != was.z());
        boolean turned = mayMove && now.facing() != was.facing();
        if (!moved && !turned && units.type[row] == now.type()) {
            return;
        }
        world.sight.close(row);
        population.occupy(row, false);
        if (units.type[row] != now.type()) {
            // A building at another scale.
            world.census[units.type[row]]--;
            world.census[now.type()]++;
            units.type[row] = now.type();
            units.variant[row] = now.type();
            units.health[row] = Math.min(units.health[row], world.stats(row).health());
        }
        if (turned) {
            units.facing[row] = now.facing();
            units.lastFacing[row] = now.facing();
            units.heading[row] = now.facing();
        }
        if (moved) {
            levers.teleport(row, now.x(), now.z());
        } else {
            population.settle(row);
        }
        population.occupy(row, true);
    }
}
