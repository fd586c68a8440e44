package skirmish.rules;

import dev.sandtable.api.Game;
import dev.sandtable.api.Player;
import dev.sandtable.api.Type;
import java.util.List;
import skirmish.data.Amount;
import skirmish.data.Cost;
import skirmish.query.Ledger;
import skirmish.state.Stock;
import skirmish.words.Happenings;

/** Changes what a player has to spend. */
public final class Treasury {
    private static final int MOST = 1_000_000;

    private Treasury() {}

    static void pay(Game game, Player player, Type type) {
        type.getOrDefault(Cost.class).price().forEach(part -> add(game, player, part.resource(), -part.amount()));
    }

    static void refund(Game game, Player player, Type type) {
        type.getOrDefault(Cost.class).price().forEach(part -> add(game, player, part.resource(), part.amount()));
    }

    public static void add(Game game, Player player, Type resource, int amount) {
        set(game, player, resource, (long) Ledger.stock(player, resource) + amount);
    }

    public static void set(Game game, Player player, Type resource, long amount) {
        int before = Ledger.stock(player, resource);
        int after = Math.clamp(amount, 0, MOST);
        List<Amount> amounts = Ledger.resources(game).stream()
                .map(each -> new Amount(each, each.equals(resource) ? after : Ledger.stock(player, each)))
                .toList();
        game.set(player, new Stock(amounts));
        game.raise(new Happenings.Stocked(player, resource, after, before));
    }
}
