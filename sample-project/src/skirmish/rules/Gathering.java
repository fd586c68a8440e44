package skirmish.rules;

import dev.sandtable.api.Api;
import dev.sandtable.api.Game;
import dev.sandtable.api.Player;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import skirmish.data.Deposit;
import skirmish.data.Gatherer;
import skirmish.query.Deposits;
import skirmish.state.Cargo;
import skirmish.state.Job;
import skirmish.state.Jobs;
import skirmish.words.Happenings;

/** The round from a deposit to the nearest depot and back. */
public final class Gathering {
    /** A deposit this much further off is as bad as one that is full. */
    private static final double METRES_PER_CROWD = 40;

    private Gathering() {}

    /** The first to choose gets the best place, so they choose by where they stand and not by their ids. */
    public static void start(Game game, Player player) {
        List<Unit> deposits = Deposits.served(game, player);
        if (!deposits.isEmpty()) {
            player.units().stream()
                    .filter(unit -> unit.has(Gatherer.class))
                    .sorted(Comparator.comparingDouble(deposits.getFirst()::gapTo))
                    .forEach(worker -> findWork(game, worker));
        }
    }

    /** Sends a gatherer that has no job to a near deposit that has room. */
    public static void findWork(Game game, Unit worker) {
        if (worker.has(Gatherer.class) && !worker.has(Jobs.class)) {
            choose(game, worker, Deposits.served(game, worker.owner()));
        }
    }

    private static void choose(Game game, Unit worker, List<Unit> deposits) {
        deposits.stream()
                .min(Comparator.comparingDouble(deposit ->
                        Deposits.crowding(game, worker.owner(), deposit) + worker.gapTo(deposit) / METRES_PER_CROWD))
                .ifPresent(deposit -> Work.assign(game, List.of(worker), Job.gather(deposit), true));
    }

    static void step(Game game, Unit worker, Jobs jobs, List<Unit> worked) {
        Optional<Unit> deposit = jobs.first().target().filter(Unit::isAlive);
        if (worker.has(Cargo.class)) {
            deliver(game, worker, jobs);
        } else if (deposit.isEmpty()) {
            moveOn(game, worker, jobs.first().type());
        } else if (Work.reach(game, worker, deposit.get())) {
            dig(game, worker, deposit.get(), jobs, worked);
        }
    }

    private static void dig(Game game, Unit worker, Unit mine, Jobs jobs, List<Unit> worked) {
        Deposit deposit = mine.getOrDefault(Deposit.class);
        if (Collections.frequency(worked, mine) >= deposit.places()) {
            game.act(worker, Game.Act.IDLE, mine.position());
            return;
        }
        worked.add(mine);
        game.act(worker, Game.Act.WORK, mine.position());
        Notices.toil(game, worker, mine.type());
        int ticks = jobs.ticks() + Beat.TICKS;
        if (ticks < Api.ticks(deposit.seconds())) {
            game.set(worker, new Jobs(jobs.list(), ticks, 0));
            return;
        }
        int load = Math.min(worker.getOrDefault(Gatherer.class).load(), deposit.amount());
        game.set(worker, new Jobs(jobs.list(), 0, 0));
        game.set(worker, new Cargo(deposit.resource(), load));
        if (load < deposit.amount()) {
            game.set(
                    mine,
                    new Deposit(deposit.resource(), deposit.amount() - load, deposit.seconds(), deposit.places()));
        } else {
            game.tell(worker.owner(), mine.type().title() + " spent", mine.position());
            game.remove(mine);
        }
    }

    /** With no depot, it waits for one to be built. */
    private static void deliver(Game game, Unit worker, Jobs jobs) {
        Optional<Unit> depot = Deposits.nearestDepot(game, worker);
        if (depot.isEmpty()) {
            game.act(worker, Game.Act.IDLE, worker.position());
        } else if (Work.reach(game, worker, depot.get())) {
            Cargo cargo = worker.getOrDefault(Cargo.class);
            Treasury.add(game, worker.owner(), cargo.resource(), cargo.amount());
            game.clear(worker, Cargo.class);
            game.raise(new Happenings.Delivered(worker, worker.owner(), cargo.resource(), cargo.amount()));
            Notices.work(game, cargo.resource(), worker.position());
            if (jobs.list().size() > 1) {
                Work.finish(game, worker);
            }
        }
    }

    /** To more of the same resource, or failing that of any. */
    private static void moveOn(Game game, Unit worker, Type resource) {
        Work.finish(game, worker);
        if (!worker.has(Jobs.class)) {
            choose(
                    game,
                    worker,
                    Deposits.served(game, worker.owner()).stream()
                            .filter(other ->
                                    other.getOrDefault(Deposit.class).resource().equals(resource))
                            .toList());
            findWork(game, worker);
        }
    }
}
