package skirmish.ai;

import dev.sandtable.api.Api;
import dev.sandtable.api.Game;
import dev.sandtable.api.Order;
import dev.sandtable.api.Player;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finding the enemy, and remembering it under the fog. */
final class Scouting {
    /** Buildings are remembered until they are seen to be gone. */
    private static final double FORGET_UNITS_SECONDS = 150;

    private static final double SECONDS_BETWEEN_SCOUTS = 100;
    private static final int TRIES = 12;

    private Scouting() {}

    static void remember(Realm realm) {
        Game game = realm.game();
        Memory memory = realm.me().getOrDefault(Memory.class);
        List<Sighting> sightings = new ArrayList<>();
        for (Unit enemy : realm.enemies()) {
            if (enemy.owner().number() != Player.HOSTILE) {
                sightings.add(new Sighting(enemy.id(), enemy.type(), enemy.position(), game.tick()));
            }
        }
        for (Sighting old : memory.sightings()) {
            boolean stale = old.type().isUnit() && game.tick() - old.tick() > Api.ticks(FORGET_UNITS_SECONDS);
            boolean gone = realm.me().sees(old.place()) && game.unit(old.id()).isEmpty();
            boolean friend = game.unit(old.id())
                    .filter(unit -> !unit.owner().isEnemyOf(realm.me()))
                    .isPresent();
            if (!stale && !gone && !friend && realm.enemies().stream().noneMatch(enemy -> enemy.id() == old.id())) {
                sightings.add(old);
            }
        }
        List<Vec> visited = enemyStarts(realm)
                .filter(start -> memory.visited().contains(start) || realm.me().sees(start))
                .toList();
        game.set(realm.me(), new Memory(sightings, visited));
    }

    /** Its cheapest idle soldier looks for deposits while it knows of no spare one, and otherwise now and then at the enemy. It turns back from danger. */
    static void send(Realm realm) {
        Game game = realm.game();
        Scout last = realm.me().getOrDefault(Scout.class);
        Optional<Unit> out = last.unit().filter(Unit::isAlive);
        if (out.isPresent() && realm.isDangerous(out.get().position())) {
            realm.order(List.of(out.get()), new Order.Move(Army.muster(realm)));
            game.set(realm.me(), new Scout(Optional.empty(), game.tick()));
            return;
        }
        if (out.isPresent() && !out.get().isIdle()) {
            return;
        }
        game.set(realm.me(), new Scout(Optional.empty(), last.tick()));
        boolean curious = realm.strength().counters() && game.tick() - last.tick() > Api.ticks(SECONDS_BETWEEN_SCOUTS);
        boolean prospecting = !realm.workers().isEmpty()
                && realm.deposits().size() < realm.strength().deposits()
                && Sites.spareDeposits(realm).isEmpty();
        Optional<Unit> idle = realm.soldiers().stream()
                .filter(Unit::isIdle)
                .min(Comparator.comparingInt(unit -> Roles.worth(unit.type())));
        if (idle.isEmpty() || realm.me().getOrDefault(Campaign.class).attacking()) {
            return;
        }
        Unit scout = out.orElse(idle.get());
        Optional<Vec> goal = prospecting ? unexplored(realm, scout) : Optional.empty();
        goal.or(() -> curious ? target(realm, scout) : Optional.empty()).ifPresent(place -> {
            realm.order(List.of(scout), new Order.Move(place));
            game.set(realm.me(), new Scout(Optional.of(scout), game.tick()));
        });
    }

    /** The worth of the soldiers that it remembers. */
    static int enemyArmy(Realm realm) {
        return realm.me().getOrDefault(Memory.class).sightings().stream()
                .map(Sighting::type)
                .filter(Roles::isSoldier)
                .mapToInt(Roles::worth)
                .sum();
    }

    /** Where a unit should look for the enemy: the nearest known building, else a start location, else anywhere out of sight. */
    static Optional<Vec> target(Realm realm, Unit seeker) {
        Memory memory = realm.me().getOrDefault(Memory.class);
        Comparator<Vec> nearest = Comparator.comparingDouble(seeker.position()::distanceTo);
        return memory.sightings().stream()
                .filter(sighting -> sighting.type().isBuilding())
                .map(Sighting::place)
                .filter(seeker::canReach)
                .min(nearest)
                // All four walls are as near to the very middle, and the engine would choose the north one.
                .map(middle -> middle.towards(seeker.position(), 0.5))
                .or(() -> enemyStarts(realm)
                        .filter(start -> !memory.visited().contains(start) && seeker.canReach(start))
                        .min(nearest))
                .or(() -> anywhere(realm, seeker)
                        .filter(place -> !realm.me().sees(place))
                        .findFirst());
    }

    private static Optional<Vec> unexplored(Realm realm, Unit seeker) {
        return anywhere(realm, seeker)
                .filter(place -> !realm.me().hasExplored(place))
                .min(Comparator.comparingDouble(realm.home()::distanceTo));
    }

    private static Stream<Vec> anywhere(Realm realm, Unit seeker) {
        Game game = realm.game();
        List<Vec> places = new ArrayList<>();
        for (int i = 0; i < TRIES; i++) {
            places.add(new Vec(game.random(game.size()) + 0.5, game.random(game.size()) + 0.5));
        }
        return places.stream().filter(seeker::canReach);
    }

    static Stream<Vec> enemyStarts(Realm realm) {
        return realm.game().players().stream()
                .filter(player -> player.isEnemyOf(realm.me()) && player.outcome() == Player.Outcome.PLAYING)
                .flatMap(player -> player.start().stream());
    }
}
