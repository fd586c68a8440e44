package skirmish.ai;

import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import skirmish.data.Builds;
import skirmish.data.Deposit;
import skirmish.order.Cancel;
import skirmish.order.Gather;
import skirmish.order.Repair;
import skirmish.query.Deposits;
import skirmish.query.Ledger;
import skirmish.state.Cargo;
import skirmish.state.Job;
import skirmish.state.Jobs;

/** Keeps the workers busy, and spread over the deposits. */
final class Labour {
    /** A stock this large counts against its deposits as much as a full crew. */
    private static final double PLENTY = 700;

    private static final double WORTH_MOVING = 0.45;

    private Labour() {}

    static void manage(Realm realm) {
        realm.buildings().stream()
                .filter(site -> site.built() < 1 && !realm.isDangerous(site.position()))
                .forEach(site -> staff(realm, site));
        List<Unit> deposits = worked(realm);
        List<Double> gluts =
                deposits.stream().map(deposit -> glut(realm, deposit)).toList();
        List<Unit> byNeed = deposits.stream()
                .sorted(Comparator.comparing(deposit -> gluts.get(deposits.indexOf(deposit))))
                .toList();
        if (byNeed.isEmpty()) {
            return;
        }
        Unit wanted = byNeed.getFirst();
        List<Unit> idle = Ledger.idleWorkers(realm.me());
        if (!idle.isEmpty()) {
            realm.order(idle, new Gather(wanted));
        } else if (Collections.max(gluts) - Collections.min(gluts) > WORTH_MOVING
                && !realm.isDangerous(wanted.position())) {
            List<Unit> crew = Deposits.crew(realm.game(), realm.me(), byNeed.getLast());
            realm.order(
                    crew.stream()
                            .filter(worker -> !worker.has(Cargo.class))
                            .limit(1)
                            .toList(),
                    new Gather(wanted));
        }
    }

    /** Those with a depot; and of a resource that none of them has, the nearest other, however long the walk. */
    private static List<Unit> worked(Realm realm) {
        List<Unit> deposits = new ArrayList<>(realm.deposits());
        for (Unit spare : Sites.spareDeposits(realm)) {
            if (deposits.stream().map(Labour::resource).noneMatch(resource(spare)::equals)) {
                deposits.add(spare);
            }
        }
        return deposits;
    }

    private static Type resource(Unit deposit) {
        return deposit.getOrDefault(Deposit.class).resource();
    }

    /** The nearest that is not building something already. */
    static Optional<Unit> builder(Realm realm, Vec place) {
        return Realm.nearest(
                realm.workers().stream()
                        .filter(worker -> worker.has(Builds.class)
                                && worker.get(Jobs.class)
                                        .filter(jobs -> jobs.first().kind() == Job.Kind.BUILD)
                                        .isEmpty()),
                place);
    }

    /** A site whose builder has died gets another, and one that nobody can reach is cancelled. */
    private static void staff(Realm realm, Unit site) {
        if (Deposits.crew(realm.game(), realm.me(), site).isEmpty()) {
            builder(realm, site.position()).ifPresent(builder -> {
                if (builder.canReach(site.position())) {
                    realm.order(List.of(builder), new Repair(site));
                } else {
                    realm.order(List.of(site), new Cancel(0));
                }
            });
        }
    }

    private static double glut(Realm realm, Unit deposit) {
        int stock = Ledger.stock(realm.me(), resource(deposit));
        return Deposits.crowding(realm.game(), realm.me(), deposit) + Math.min(1, stock / PLENTY);
    }
}
