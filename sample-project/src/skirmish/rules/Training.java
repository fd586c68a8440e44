package skirmish.rules;

import dev.sandtable.api.Game;
import dev.sandtable.api.Order;
import dev.sandtable.api.Player;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import skirmish.data.Deposit;
import skirmish.data.Gatherer;
import skirmish.data.Upgrade;
import skirmish.query.Offers;
import skirmish.query.WhyNot;
import skirmish.state.Job;
import skirmish.state.Production;
import skirmish.state.Rally;
import skirmish.state.Researched;
import skirmish.words.Happenings;

/** The queues of buildings, in which units are trained and upgrades researched. */
public final class Training {
    private Training() {}

    static void enqueue(Game game, List<Unit> buildings, Type type) {
        buildings.stream()
                .filter(building -> Offers.products(building).contains(type))
                .min(Comparator.comparingInt(building -> Offers.queue(building).size()))
                .ifPresent(building -> {
                    if (!Notices.refuse(game, building.owner(), WhyNot.produce(game, building, type))) {
                        Production now = building.getOrDefault(Production.class);
                        Treasury.pay(game, building.owner(), type);
                        game.set(building, new Production(Lists.plus(now.queue(), type), now.ticks()));
                    }
                });
    }

    static void cancel(Game game, Unit building, int index) {
        List<Type> queue = Offers.queue(building);
        if (index >= 0 && index < queue.size()) {
            Treasury.refund(game, building.owner(), queue.get(index));
            drop(game, building, index);
        }
    }

    public static void advance(Game game) {
        for (Unit building : game.units(Production.class)) {
            Production now = building.getOrDefault(Production.class);
            if (now.progress() < 1) {
                game.set(building, new Production(now.queue(), now.ticks() + Beat.TICKS));
            } else if (turnOut(game, building, now.queue().getFirst())) {
                Notices.done(game, building.owner(), now.queue().getFirst());
                drop(game, building, 0);
            }
        }
    }

    static void finish(Game game, Unit building) {
        for (Type type : Offers.queue(building)) {
            if (!turnOut(game, building, type)) {
                return;
            }
            drop(game, building, 0);
        }
    }

    private static void drop(Game game, Unit building, int index) {
        Production now = building.getOrDefault(Production.class);
        if (now.queue().size() == 1) {
            game.clear(building, Production.class);
        } else {
            game.set(building, new Production(Lists.without(now.queue(), index), index == 0 ? 0 : now.ticks()));
        }
    }

    /** False if the level has no room for another unit. */
    private static boolean turnOut(Game game, Unit building, Type type) {
        Player owner = building.owner();
        if (type.has(Upgrade.class)) {
            learn(game, owner, type);
            return true;
        }
        Optional<Vec> rally = building.get(Rally.class).map(Rally::place);
        Optional<Unit> trained = emerge(game, building, type, rally.orElse(door(game, building)));
        trained.ifPresent(
                unit -> rally.ifPresentOrElse(place -> send(game, unit, place), () -> Gathering.findWork(game, unit)));
        trained.ifPresent(unit -> game.raise(new Happenings.Trained(unit, owner, type)));
        return trained.isPresent();
    }

    /** Does nothing if the player has the upgrade. */
    public static void learn(Game game, Player owner, Type upgrade) {
        List<Type> known = owner.getOrDefault(Researched.class).upgrades();
        if (upgrade.has(Upgrade.class) && !known.contains(upgrade)) {
            game.set(owner, new Researched(Lists.plus(known, upgrade)));
            owner.units().forEach(unit -> Bonuses.refresh(game, unit));
            game.tell(owner, upgrade.title() + " researched");
            game.raise(new Happenings.Learned(owner, upgrade));
        }
    }

    /** Makes a unit at the side of another that faces a place. */
    static Optional<Unit> emerge(Game game, Unit from, Type type, Vec towards) {
        // Half a metre out would often be the very edge of a tile, which is open on the south and east only.
        Vec door = from.nearestPoint(towards).towards(towards, 0.6);
        Optional<Unit> made =
                game.spawn(type, from.owner(), door, towards.minus(door).facing(), from.id());
        made.ifPresent(unit -> Bonuses.refresh(game, unit));
        return made;
    }

    /** Towards the middle of the map. All that is built faces south, so its front would favour whoever starts in the north. */
    private static Vec door(Game game, Unit building) {
        Vec inwards = new Vec(game.size() / 2.0, game.size() / 2.0).minus(building.position());
        return building.position()
                .plus(Vec.along(inwards.facing()).times(building.type().size().length()));
    }

    private static void send(Game game, Unit unit, Vec rally) {
        game.unitsNear(rally, 0.5).stream()
                .filter(other -> other.has(Deposit.class) && unit.has(Gatherer.class))
                .findFirst()
                .ifPresentOrElse(
                        deposit -> Work.assign(game, List.of(unit), Job.gather(deposit), false),
                        () -> game.direct(unit, new Order.AttackMove(rally)));
    }
}
