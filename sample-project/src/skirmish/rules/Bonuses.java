package skirmish.rules;

import dev.sandtable.api.Game;
import dev.sandtable.api.Stat;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import java.util.ArrayList;
import java.util.List;
import skirmish.data.Bonus;
import skirmish.data.Boost;
import skirmish.data.Upgrade;
import skirmish.state.Boosted;
import skirmish.state.Researched;
import skirmish.state.Timer;

/** Keeps a unit's numbers in step with its owner's upgrades and its own boosts. */
public final class Bonuses {
    private Bonuses() {}

    /** For when a level or new data may have changed what the bonuses are. */
    public static void refreshAll(Game game) {
        game.players().stream()
                .filter(player -> player.has(Researched.class))
                .forEach(player -> player.units().forEach(unit -> refresh(game, unit)));
        game.units(Boosted.class).forEach(unit -> refresh(game, unit));
    }

    /** Gives its owner's upgrades to a unit that a trigger may have spawned. */
    public static void welcome(Game game, Unit unit) {
        if (unit.isAlive()
                && unit.owner().getOrDefault(Researched.class).upgrades().stream()
                        .anyMatch(known ->
                                known.getOrDefault(Upgrade.class).types().contains(unit.type()))) {
            refresh(game, unit);
        }
    }

    static void refresh(Game game, Unit unit) {
        List<Bonus> bonuses = new ArrayList<>();
        for (Type researched : unit.owner().getOrDefault(Researched.class).upgrades()) {
            Upgrade upgrade = researched.getOrDefault(Upgrade.class);
            if (upgrade.types().contains(unit.type())) {
                bonuses.addAll(upgrade.bonuses());
            }
        }
        for (Timer boost : unit.getOrDefault(Boosted.class).timers()) {
            bonuses.addAll(boost.ability().getOrDefault(Boost.class).bonuses());
        }
        if (unit.built() == 0) {
            // Or a player could scout by marking out buildings and cancelling them.
            bonuses.add(new Bonus(Stat.SIGHT, -unit.type().stat(Stat.SIGHT)));
        }
        for (Stat stat : Stat.values()) {
            game.setBonus(
                    unit,
                    stat,
                    bonuses.stream()
                            .filter(bonus -> bonus.stat() == stat)
                            .mapToDouble(Bonus::add)
                            .sum());
        }
    }
}
