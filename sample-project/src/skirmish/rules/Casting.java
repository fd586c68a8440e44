package skirmish.rules;

import dev.sandtable.api.Api;
import dev.sandtable.api.Game;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.api.World;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import skirmish.data.Ability;
import skirmish.order.Cast;
import skirmish.query.Offers;
import skirmish.query.WhyNot;
import skirmish.state.Boosted;
import skirmish.state.Cooldowns;
import skirmish.state.Job;
import skirmish.state.Summoned;
import skirmish.state.Timer;

/** When an ability may be cast, and whom it touches. What it does to them is in {@link Effects}. */
public final class Casting {
    private Casting() {}

    static void order(Game game, List<Unit> units, Cast order, boolean queued) {
        Type type = order.ability();
        List<Unit> casters = units.stream()
                .filter(unit -> Offers.abilities(unit).contains(type))
                .toList();
        if (casters.isEmpty()) {
            return;
        }
        List<Unit> ready = casters.stream()
                .filter(unit -> Offers.cooldown(game, unit, type) == 0)
                .toList();
        if (ready.isEmpty()) {
            Notices.refuse(game, casters.getFirst().owner(), WhyNot.cast(game, casters.getFirst(), type));
        } else if (!type.getOrDefault(Ability.class).isAimed()) {
            ready.forEach(caster -> cast(game, caster, type, caster.position()));
        } else if (WhyNot.isOnMap(game, order.place())) {
            Unit nearest = Collections.min(
                    ready, Comparator.comparingDouble(unit -> unit.position().distanceTo(order.place())));
            if (!queued && isInRange(nearest, type, order.place())) {
                cast(game, nearest, type, order.place());
            } else {
                Work.assign(
                        game, List.of(nearest), new Job(Job.Kind.CAST, Optional.empty(), type, order.place()), queued);
            }
        }
    }

    static void step(Game game, Unit caster, Job job) {
        if (isInRange(caster, job.type(), job.place())) {
            Work.finish(game, caster);
            cast(game, caster, job.type(), job.place());
        } else {
            Work.walk(
                    game,
                    caster,
                    job.place()
                            .towards(
                                    caster.position(),
                                    0.8 * job.type().getOrDefault(Ability.class).range()));
        }
    }

    private static boolean isInRange(Unit caster, Type ability, Vec place) {
        return caster.position().distanceTo(place)
                <= ability.getOrDefault(Ability.class).range();
    }

    private static void cast(Game game, Unit caster, Type type, Vec place) {
        if (Notices.refuse(game, caster.owner(), WhyNot.cast(game, caster, type))) {
            return;
        }
        Ability ability = type.getOrDefault(Ability.class);
        Treasury.pay(game, caster.owner(), type);
        game.set(
                caster,
                new Cooldowns(restart(game, caster.getOrDefault(Cooldowns.class).timers(), type, ability.cooldown())));
        game.act(caster, Game.Act.CAST, place);
        if (ability.effect().exists()) {
            game.effect(ability.effect(), place);
        }
        Notices.work(game, type, place);
        Effects.apply(game, caster, type, place, touched(game, caster, ability, place));
    }

    private static List<Unit> touched(Game game, Unit caster, Ability ability, Vec place) {
        Stream<Unit> near = game.unitsNear(place, ability.radius()).stream();
        return switch (ability.touches()) {
            case SELF -> List.of(caster);
            case ALLIES ->
                near.filter(unit -> unit.type().isUnit() && unit.owner().isAllyOf(caster.owner()))
                        .toList();
            case ENEMIES ->
                near.filter(unit -> unit.owner().isEnemyOf(caster.owner())).toList();
        };
    }

    /** The timers, with an ability's set to end after a time. */
    static List<Timer> restart(World world, List<Timer> timers, Type ability, double seconds) {
        List<Timer> others = timers.stream()
                .filter(timer -> !timer.ability().equals(ability))
                .toList();
        return Lists.plus(others, new Timer(ability, world.tick() + Api.ticks(seconds)));
    }

    /** Ends the boosts and dismisses the summoned whose time is up. */
    public static void expire(Game game) {
        for (Unit unit : game.units(Boosted.class)) {
            List<Timer> timers = unit.getOrDefault(Boosted.class).timers();
            List<Timer> left =
                    timers.stream().filter(timer -> timer.until() > game.tick()).toList();
            if (left.size() < timers.size()) {
                if (left.isEmpty()) {
                    game.clear(unit, Boosted.class);
                } else {
                    game.set(unit, new Boosted(left));
                }
                Bonuses.refresh(game, unit);
            }
        }
        for (Unit unit : game.units(Summoned.class)) {
            if (unit.getOrDefault(Summoned.class).until() <= game.tick()) {
                game.remove(unit);
            }
        }
    }
}
