package skirmish.ai;

import dev.sandtable.api.Api;
import dev.sandtable.api.Game;
import dev.sandtable.api.Order;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import java.util.List;
import java.util.Optional;

/** When to gather, defend, attack and fall back. */
final class Army {
    /** An enemy this near one of its buildings is an intruder. */
    private static final double GUARDED = 16;

    private static final double MUSTER_DISTANCE = 11;
    private static final double MUSTER_RADIUS = 10;

    /** Over this time the army that it waits for shrinks to nothing, so that it never waits for ever. */
    private static final double PATIENCE_SECONDS = 600;

    /** During an attack, new soldiers follow in bands of this many. */
    private static final int BAND = 5;

    private Army() {}

    static void command(Realm realm) {
        Optional<Unit> scout = realm.me().getOrDefault(Scout.class).unit();
        List<Unit> army = realm.soldiers().stream()
                .filter(unit -> !scout.equals(Optional.of(unit)))
                .toList();
        boolean attacking = choose(realm, army);
        Optional<Unit> intruder = intruder(realm);
        Vec muster = muster(realm);
        if (intruder.isPresent()) {
            Vec place = intruder.get().position();
            List<Unit> guards = army.stream()
                    .filter(unit -> unit.target().isEmpty()
                            && (!attacking || unit.position().distanceTo(place) < 2 * GUARDED))
                    .toList();
            realm.order(guards, new Order.AttackMove(place));
            army = army.stream().filter(unit -> !guards.contains(unit)).toList();
        }
        List<Unit> idle = army.stream().filter(Unit::isIdle).toList();
        double nearby = attacking ? 2 * GUARDED : MUSTER_RADIUS;
        List<Unit> away = idle.stream()
                .filter(unit -> unit.position().distanceTo(muster) > nearby)
                .toList();
        List<Unit> waiting = idle.stream().filter(unit -> !away.contains(unit)).toList();
        if (!attacking) {
            realm.order(away, new Order.AttackMove(muster));
            return;
        }
        advance(realm, away);
        if (waiting.size() >= Math.min(BAND, army.size())) {
            advance(realm, waiting);
        }
    }

    /** Returns whether it is now on the attack. */
    private static boolean choose(Realm realm, List<Unit> army) {
        Game game = realm.game();
        Campaign campaign = realm.me().getOrDefault(Campaign.class);
        int worth = Roles.worth(army);
        double patience = 1 - (double) (game.tick() - campaign.since()) / Api.ticks(PATIENCE_SECONDS);
        int opposed = Roles.worth(realm.enemies().stream()
                .filter(enemy -> Roles.isSoldier(enemy.type()))
                .toList());
        if (campaign.attacking() && (army.isEmpty() || 2 * opposed > 3 * worth)) {
            game.set(realm.me(), new Campaign(false, game.tick()));
            realm.order(army, new Order.Move(muster(realm)));
            return false;
        }
        boolean ready = worth > realm.strength().wave() * Math.min(1, 2 * patience) && worth > opposed;
        if (!campaign.attacking()
                && ready
                && game.tick() >= Api.ticks(realm.strength().peace())) {
            game.set(realm.me(), new Campaign(true, game.tick()));
            return true;
        }
        return campaign.attacking();
    }

    /** It is led by the first that has a way to the enemy, so one that is walled in holds nobody back. */
    private static void advance(Realm realm, List<Unit> band) {
        band.stream()
                .filter(unit -> Scouting.enemyStarts(realm).allMatch(unit::canReach))
                .findFirst()
                .or(() -> band.stream().findFirst())
                .flatMap(leader -> Scouting.target(realm, leader))
                .ifPresent(place -> realm.order(band, new Order.AttackMove(place)));
    }

    /** The enemy unit nearest home, of those that threaten its buildings. */
    static Optional<Unit> intruder(Realm realm) {
        return Realm.nearest(
                realm.enemies().stream()
                        .filter(enemy -> enemy.type().isUnit()
                                && realm.buildings().stream()
                                        .anyMatch(building ->
                                                building.position().distanceTo(enemy.position()) < GUARDED)),
                realm.home());
    }

    /** Where the army waits: on the side of home that faces the middle of the map. */
    static Vec muster(Realm realm) {
        double middle = realm.game().size() / 2.0;
        return realm.home().towards(new Vec(middle, middle), MUSTER_DISTANCE);
    }
}
