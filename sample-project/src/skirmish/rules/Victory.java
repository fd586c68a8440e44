package skirmish.rules;

import dev.sandtable.api.Game;
import dev.sandtable.api.Player;
import dev.sandtable.api.Unit;
import java.util.List;
import skirmish.data.Base;
import skirmish.data.VictoryRule;
import skirmish.state.Contest;

/** A team is beaten as the level's {@link VictoryRule} says, and the last team left wins. */
public final class Victory {
    private Victory() {}

    public static void openContest(Game game) {
        List<Player> players = standing(game);
        if (ruleOf(game) != VictoryRule.Rule.NONE && anyEnemies(players)) {
            game.set(game, new Contest(players));
        }
    }

    public static void judge(Game game) {
        if (!game.has(Contest.class)) {
            return;
        }
        List<Player> standing = standing(game);
        if (standing.equals(game.getOrDefault(Contest.class).players())) {
            return;
        }
        // A truce beats nobody.
        boolean decided = !anyEnemies(standing)
                && !standing.containsAll(game.getOrDefault(Contest.class).players());
        for (Player player :
                decided ? game.players() : game.getOrDefault(Contest.class).players()) {
            if (player.outcome() != Player.Outcome.PLAYING) {
                continue;
            }
            if (standing.stream().noneMatch(player::isAllyOf)) {
                defeat(game, player);
            } else if (decided) {
                game.setOutcome(player, Player.Outcome.WON);
            }
        }
    }

    /** One who leaves a match with others, or is dropped from it, has surrendered. */
    public static void forfeit(Game game, Player leaver) {
        if (leaver.outcome() == Player.Outcome.PLAYING) {
            defeat(game, leaver);
        }
    }

    /** All that it owns falls. */
    static void defeat(Game game, Player loser) {
        game.setOutcome(loser, Player.Outcome.LOST);
        loser.units().forEach(unit -> game.setHealth(unit, 0));
        game.players().forEach(player -> game.tell(player, loser.name() + " is defeated"));
    }

    private static List<Player> standing(Game game) {
        if (ruleOf(game) == VictoryRule.Rule.ANNIHILATION) {
            return game.players().stream()
                    .filter(player -> !player.units().isEmpty())
                    .toList();
        }
        List<Unit> bases = game.units(Base.class);
        return game.players().stream()
                .filter(player -> bases.stream().anyMatch(base -> base.owner().equals(player) && base.built() == 1))
                .toList();
    }

    private static VictoryRule.Rule ruleOf(Game game) {
        return game.getOrDefault(VictoryRule.class).rule();
    }

    private static boolean anyEnemies(List<Player> players) {
        return players.stream().anyMatch(player -> players.stream().anyMatch(player::isEnemyOf));
    }
}
