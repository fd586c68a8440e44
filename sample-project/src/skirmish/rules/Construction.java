package skirmish.rules;

import dev.sandtable.api.Api;
import dev.sandtable.api.Game;
import dev.sandtable.api.Player;
import dev.sandtable.api.Stat;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import java.util.List;
import java.util.Optional;
import skirmish.data.Cost;
import skirmish.data.Rulebook;
import skirmish.order.Build;
import skirmish.query.Offers;
import skirmish.query.WhyNot;
import skirmish.state.Job;
import skirmish.words.Happenings;

/** Putting buildings up, and mending them. */
final class Construction {
    /** The share of its health that a building has when it is marked out. */
    private static final double FIRST_HEALTH = 0.1;

    /** What each builder after the first adds to the pace. */
    private static final double HELP = 0.5;

    private Construction() {}

    static void markOut(Game game, List<Unit> units, Build order, boolean queued) {
        Type type = order.building();
        List<Unit> builders = units.stream()
                .filter(unit -> Offers.buildings(unit).contains(type))
                .toList();
        if (builders.isEmpty()) {
            return;
        }
        Player player = builders.getFirst().owner();
        if (Notices.refuse(
                game,
                player,
                WhyNot.buy(game, player, type).or(() -> WhyNot.buildAt(game, player, type, order.place())))) {
            return;
        }
        game.spawn(type, player, order.place(), 0, builders.getFirst().id()).ifPresent(site -> {
            Treasury.pay(game, player, type);
            game.setBuilt(site, 0);
            Bonuses.refresh(game, site);
            game.setHealth(site, (int) Math.ceil(site.stat(Stat.HEALTH) * FIRST_HEALTH));
            Work.assign(game, builders, Job.build(site), queued);
            game.raise(new Happenings.Begun(site, player, type));
        });
    }

    static void step(Game game, Unit builder, Job job, List<Unit> worked) {
        Optional<Unit> target = job.target().filter(building -> Offers.needsWork(builder.owner(), building));
        if (target.isEmpty()) {
            Work.finish(game, builder);
            Gathering.findWork(game, builder);
        } else if (Work.reach(game, builder, target.get())) {
            Unit building = target.get();
            game.act(builder, Game.Act.WORK, building.position());
            Notices.toil(game, builder, building.type());
            double ticks = Beat.TICKS * (worked.contains(building) ? HELP : 1);
            worked.add(building);
            double share = ticks
                    / Math.max(1, Api.ticks(building.getOrDefault(Cost.class).seconds()));
            if (building.built() < 1) {
                raise(game, building, share);
            } else {
                double mended =
                        building.stat(Stat.HEALTH) * share / Rulebook.of(game).repairTime();
                game.setHealth(building, building.health() + (int) Math.ceil(mended));
            }
        }
    }

    static void finish(Game game, Unit site) {
        if (site.built() < 1) {
            raise(game, site, 1);
        }
    }

    /** It gains health as it rises, but keeps any damage that it takes meanwhile. */
    private static void raise(Game game, Unit site, double share) {
        double before = site.built();
        double toGain = site.stat(Stat.HEALTH) * (1 - FIRST_HEALTH);
        game.setBuilt(site, Math.min(1, before + share));
        game.setHealth(site, site.health() + (int) (Math.ceil(toGain * site.built()) - Math.ceil(toGain * before)));
        if (before == 0) {
            Bonuses.refresh(game, site);
        }
        if (site.built() == 1) {
            game.tell(site.owner(), site.type().title() + " built", site.position());
            Notices.done(game, site.owner(), site.type());
            game.raise(new Happenings.Built(site, site.owner(), site.type()));
        }
    }
}
