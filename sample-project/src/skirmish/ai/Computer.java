package skirmish.ai;

import dev.sandtable.api.Game;
import dev.sandtable.api.Order;
import dev.sandtable.api.Player;
import dev.sandtable.api.Type;
import dev.sandtable.api.Vec;
import skirmish.data.Strength;
import skirmish.rules.Beat;

/**
 * The computer's play. It changes the match only by {@link Game#order}, as a person would, and knows only what its units have
 * seen and where the start locations are. It names no type: {@link Roles} works out from the data what each is for.
 */
public final class Computer {
    private Computer() {}

    public static void play(Game game) {
        for (Player player : game.players()) {
            if (player.control().isComputer() && player.outcome() == Player.Outcome.PLAYING) {
                Strength strength = strengthOf(game, player);
                // Equals decide on the same beat, or one would always be a moment ahead.
                if (Beat.every(game, strength.pause(), 1) && !player.units().isEmpty()) {
                    decide(Realm.of(game, player, strength));
                }
            }
        }
    }

    /** Starts an attack now, however small the army and whatever peace its strength would keep. */
    public static void attack(Game game, Player player, Vec place) {
        game.set(player, new Campaign(true, game.tick()));
        game.order(
                player,
                player.units().stream()
                        .filter(unit -> Roles.isSoldier(unit.type()))
                        .toList(),
                new Order.AttackMove(place),
                false);
    }

    private static void decide(Realm realm) {
        Scouting.remember(realm);
        Labour.manage(realm);
        Spending.buyOne(realm);
        Scouting.send(realm);
        Army.command(realm);
        if (realm.strength().clever()) {
            Tactics.cast(realm);
        }
    }

    private static Strength strengthOf(Game game, Player player) {
        for (Type type : game.types(Strength.class)) {
            Strength strength = type.getOrDefault(Strength.class);
            if (strength.control() == player.control()) {
                return strength;
            }
        }
        return game.getOrDefault(Strength.class);
    }
}
