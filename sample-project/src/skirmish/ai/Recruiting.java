package skirmish.ai;

import dev.sandtable.api.Type;
import java.util.Comparator;
import java.util.List;

/** Which soldier to train. */
final class Recruiting {
    /** The lower this is, the more evenly it mixes its army. */
    private static final double MIX = 0.12;

    /** How much an enemy's building counts, against a soldier of the same price. */
    private static final double BUILDINGS = 0.3;

    private Recruiting() {}

    /** The best first: those that beat what it has seen, and of which it has few. */
    static List<Type> ranked(Realm realm, List<Type> soldiers) {
        List<Sighting> seen = realm.strength().counters()
                ? realm.me().getOrDefault(Memory.class).sightings()
                : List.of();
        double army = Math.max(1, Roles.worth(realm.soldiers()));
        List<Double> merits = soldiers.stream()
                .map(type -> {
                    double share = Roles.worth(realm.soldiers().stream()
                                    .filter(unit -> unit.type().equals(type))
                                    .toList())
                            / army;
                    double edge = edge(type, seen);
                    return edge * edge * edge / (MIX + share);
                })
                .toList();
        return soldiers.stream()
                .sorted(Comparator.comparingDouble(type -> -merits.get(soldiers.indexOf(type))))
                .toList();
    }

    /** Above 1 if a type's bonuses against these enemies outweigh theirs against it. */
    private static double edge(Type type, List<Sighting> enemies) {
        double dealt = 1;
        double taken = 1;
        for (Sighting enemy : enemies) {
            if (Roles.isArmed(enemy.type())) {
                double weight = Roles.worth(enemy.type()) * (enemy.type().isBuilding() ? BUILDINGS : 1);
                dealt += weight * type.factorAgainst(enemy.type());
                taken += weight * enemy.type().factorAgainst(type);
            }
        }
        return dealt / taken;
    }
}
