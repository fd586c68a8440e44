package skirmish.rules;

import dev.sandtable.api.Event;
import dev.sandtable.api.Game;
import dev.sandtable.api.Player;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import java.util.List;
import skirmish.data.Builds;
import skirmish.data.Deposit;
import skirmish.data.Gatherer;
import skirmish.data.Produces;
import skirmish.order.Build;
import skirmish.order.BuildAtOnce;
import skirmish.order.Cancel;
import skirmish.order.Cast;
import skirmish.order.Gather;
import skirmish.order.GrantResources;
import skirmish.order.Produce;
import skirmish.order.Repair;
import skirmish.order.SetRally;
import skirmish.order.Surrender;
import skirmish.query.Ledger;
import skirmish.query.Offers;
import skirmish.query.WhyNot;
import skirmish.state.Job;
import skirmish.state.Jobs;
import skirmish.state.Rally;

/** Judges each order, from a person or the computer alike, and hands it to the rule that carries it out. */
public final class Commands {
    private Commands() {}

    public static void obey(Game game, Event.Ordered ordered) {
        Player player = ordered.player();
        if (player.outcome() != Player.Outcome.PLAYING) {
            return;
        }
        List<Unit> units = ordered.units().stream().filter(Unit::isAlive).toList();
        boolean queued = ordered.queued();
        switch (ordered.order()) {
            case Gather(Unit deposit) -> {
                if (deposit.isAlive() && deposit.has(Deposit.class) && player.hasExplored(deposit.position())) {
                    Work.assign(game, having(units, Gatherer.class), Job.gather(deposit), queued);
                }
            }
            case Repair(Unit building) -> {
                if (Offers.needsWork(player, building)) {
                    Work.assign(game, having(units, Builds.class), Job.build(building), queued);
                }
            }
            case SetRally(Vec place) -> {
                if (WhyNot.isOnMap(game, place)) {
                    having(units, Produces.class).forEach(building -> game.set(building, new Rally(place)));
                }
            }
            case Build build -> Construction.markOut(game, units, build, queued);
            case Produce(Type type) -> Training.enqueue(game, units, type);
            case Cancel(int index) -> units.stream().findFirst().ifPresent(unit -> cancel(game, unit, index));
            case Cast cast -> Casting.order(game, units, cast, queued);
            case Surrender _ -> Victory.defeat(game, player);
            case GrantResources(int amount) ->
                Ledger.resources(game).forEach(resource -> Treasury.add(game, player, resource, amount));
            case BuildAtOnce _ ->
                player.units().forEach(unit -> {
                    Construction.finish(game, unit);
                    Training.finish(game, unit);
                });
            default -> having(units, Jobs.class).forEach(unit -> Work.interrupt(game, unit, ordered.order(), queued));
        }
    }

    private static void cancel(Game game, Unit building, int index) {
        if (building.built() < 1) {
            Treasury.refund(game, building.owner(), building.type());
            game.remove(building);
        } else {
            Training.cancel(game, building, index);
        }
    }

    private static List<Unit> having(List<Unit> units, Class<? extends Record> component) {
        return units.stream().filter(unit -> unit.has(component)).toList();
    }
}
