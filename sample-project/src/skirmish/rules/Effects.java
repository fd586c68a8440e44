package skirmish.rules;

import dev.sandtable.api.Api;
import dev.sandtable.api.Game;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import java.util.List;
import skirmish.data.Blast;
import skirmish.data.Boost;
import skirmish.data.Heal;
import skirmish.data.Summon;
import skirmish.state.Boosted;
import skirmish.state.Summoned;
import skirmish.state.Timer;

/** What abilities do. Each kind of effect is a component of the ability's type, and one ability may have several. */
final class Effects {
    private Effects() {}

    static void apply(Game game, Unit caster, Type ability, Vec place, List<Unit> touched) {
        ability.get(Heal.class)
                .ifPresent(heal -> touched.forEach(unit -> game.setHealth(unit, unit.health() + heal.health())));
        ability.get(Boost.class).ifPresent(boost -> touched.forEach(unit -> boost(game, unit, ability, boost)));
        ability.get(Blast.class).ifPresent(blast -> touched.forEach(unit -> game.hurt(unit, blast.damage(), caster)));
        ability.get(Summon.class).ifPresent(summon -> summon(game, caster, summon, place));
    }

    private static void boost(Game game, Unit unit, Type ability, Boost boost) {
        List<Timer> timers = unit.getOrDefault(Boosted.class).timers();
        game.set(unit, new Boosted(Casting.restart(game, timers, ability, boost.seconds())));
        Bonuses.refresh(game, unit);
    }

    private static void summon(Game game, Unit caster, Summon summon, Vec place) {
        double room = caster.type().size().length() / 2;
        for (int i = 0; i < summon.count() && summon.unit().isUnit(); i++) {
            double facing = caster.facing() + 360.0 * i / summon.count();
            game.spawn(
                            summon.unit(),
                            caster.owner(),
                            place.plus(Vec.along(facing).times(room)),
                            facing,
                            caster.id())
                    .ifPresent(unit -> {
                        game.set(unit, new Summoned(game.tick() + Api.ticks(summon.seconds())));
                        Bonuses.refresh(game, unit);
                    });
        }
    }
}
