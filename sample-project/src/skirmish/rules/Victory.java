package skirmish.rules;

import dev.sandtable.api.Game;
import dev.sandtable.api.Player;
import dev.sandtable.api.Unit;
import java.util.List;
import skirmish.data.Base;
import skirmish.data.Sandbox;
import skirmish.state.Contest;

/** A team is beaten when none of its players has a {@link Base}, and the last team left wins. */
public final class Victory {
    private Victory() {}

    public static void openContest(Game game) {
        List<Player> players = withBases(game);
        if (!game.has(Sandbox.class) && anyEnemies(players)) {
            game.set(game, new Contest(players));
        }
    }

    public static void judge(Game game) {
        if (!game.has(Contest.class)) {
            return;
        }
        List<Player> standing = withBases(game);
        boolean decided = !anyEnemies(standing);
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

    /** All that it owns falls. */
    static void defeat(Game game, Player loser) {
        game.setOutcome(loser, Player.Outcome.LOST);
        loser.units().forEach(unit -> game.setHealth(unit, 0));
        game.players().forEach(player -> game.tell(player, loser.name() + " is defeated"));
    }

    private static List<Player> withBases(Game game) {
        List<Unit> bases = game.units(Base.class);
        return game.players().stream()
                .filter(player -> bases.stream().anyMatch(base -> base.owner().equals(player) && base.built() == 1))
                .toList();
    }

    private static boolean anyEnemies(List<Player> players) {
        return players.stream().anyMatch(player -> players.stream().anyMatch(player::isEnemyOf));
    }
}
