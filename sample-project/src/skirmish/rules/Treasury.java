package skirmish.rules;

import dev.sandtable.api.Game;
import dev.sandtable.api.Player;
import dev.sandtable.api.Type;
import java.util.List;
import skirmish.data.Amount;
import skirmish.data.Cost;
import skirmish.query.Ledger;
import skirmish.state.Stock;

/** Changes what a player has to spend. */
final class Treasury {
    private Treasury() {}

    static void pay(Game game, Player player, Type type) {
        type.getOrDefault(Cost.class).price().forEach(part -> add(game, player, part.resource(), -part.amount()));
    }

    static void refund(Game game, Player player, Type type) {
        type.getOrDefault(Cost.class).price().forEach(part -> add(game, player, part.resource(), part.amount()));
    }

    static void add(Game game, Player player, Type resource, int amount) {
        List<Amount> amounts = Ledger.resources(game).stream()
                .map(each -> new Amount(each, Ledger.stock(player, each) + (each.equals(resource) ? amount : 0)))
                .toList();
        game.set(player, new Stock(amounts));
    }
}
