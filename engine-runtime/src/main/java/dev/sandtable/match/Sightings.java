package dev.sandtable.match;

import dev.sandtable.core.Fixed;
import dev.sandtable.sim.Units;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The buildings of other teams, as the watching player last saw them. */
final class Sightings {
    /** Places and the facing are the simulation's. */
    record Building(long id, int type, int player, int spawn, int x, int z, int facing, int health, int unbuilt) {}

    private final Map<Long, Building> known = new LinkedHashMap<>();
    private int viewer;
    private int tick;
    private boolean fresh;

    /** Comes before each view. For another viewer, or after a rewind, it starts again from what stands on explored ground. */
    void begin(int player, int now) {
        fresh = player != viewer || now < tick;
        viewer = player;
        tick = now;
        if (fresh) {
            known.clear();
        }
    }

    void note(Units units, int row, boolean seen, Fog fog) {
        if (!seen && !(fresh && fog.isExplored(fog.cellAt(Fixed.toFloat(units.x[row]), Fixed.toFloat(units.z[row]))))) {
            return;
        }
        long id = units.id(row);
        Building last = known.get(id);
        if (!units.isAlive(row)) {
            known.remove(id);
        } else if (last == null || last.health != units.health[row] || last.unbuilt != units.unbuilt[row]) {
            known.put(
                    id,
                    new Building(
                            id,
                            units.type[row],
                            units.player[row],
                            units.spawn[row],
                            units.x[row],
                            units.z[row],
                            units.facing[row],
                            units.health[row],
                            units.unbuilt[row]));
        }
    }

    int count() {
        return known.size();
    }

    /** Those that are out of sight. The viewer forgets one whose place is in sight and empty. */
    List<Building> unseen(Predicate<Building> inSight, Set<Long> standing) {
        known.values().removeIf(building -> !standing.contains(building.id) && inSight.test(building));
        return known.values().stream()
                .filter(building -> !standing.contains(building.id))
                .toList();
    }
}
