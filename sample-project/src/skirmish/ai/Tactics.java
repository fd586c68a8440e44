package skirmish.ai;

import dev.sandtable.api.Stat;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import skirmish.data.Ability;
import skirmish.order.Cast;
import skirmish.query.Offers;
import skirmish.query.WhyNot;

/** When to cast. It goes only by whom an ability touches and how it is aimed, so it casts new kinds too. */
final class Tactics {
    /** One that is not aimed is cast when an enemy is this near. */
    private static final double CLOSE = 7;

    private static final double HURT = 0.6;

    private Tactics() {}

    static void cast(Realm realm) {
        List<Unit> foes = realm.enemies().stream()
                .filter(enemy -> Roles.isSoldier(enemy.type()))
                .toList();
        if (foes.isEmpty()) {
            return;
        }
        for (Unit caster : realm.me().units()) {
            for (Type type : Offers.abilities(caster)) {
                aim(realm, caster, type.getOrDefault(Ability.class), foes)
                        .filter(_ -> WhyNot.cast(realm.game(), caster, type).isEmpty())
                        .ifPresent(place -> realm.order(List.of(caster), new Cast(type, place)));
            }
        }
    }

    private static Optional<Vec> aim(Realm realm, Unit caster, Ability ability, List<Unit> foes) {
        Stream<Unit> marks = ability.isAimed() && ability.touches() == Ability.Side.ALLIES
                ? realm.soldiers().stream().filter(unit -> unit.health() < HURT * unit.stat(Stat.HEALTH))
                : foes.stream();
        double reach = ability.isAimed()
                ? ability.range()
                : ability.touches() == Ability.Side.ENEMIES ? ability.radius() : CLOSE;
        return Realm.nearest(marks, caster.position())
                .map(Unit::position)
                .filter(place -> place.distanceTo(caster.position()) < reach);
    }
}
