package dev.sandtable.rerun;

import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Point;
import dev.sandtable.match.Insight;
import dev.sandtable.sim.Order;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.LongPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An order that reached some units in the old run, and for one reason does not in the new.
 *
 * @param order the engine's word for it, or the name of one of the game's
 * @param units whom the reason is about: some of those who were ordered, or the target
 * @param type of the first of those
 * @param at where that one stood in the old run
 */
public record Lapse(int tick, int player, String order, Why why, List<EntityId> units, String type, Point at) {
    public enum Why {
        DEAD("dead by then"),
        ABSENT("not in the match then"),
        OTHER_OWNER("another player's"),
        TARGET_DEAD("its target, dead by then"),
        TARGET_ABSENT("its target, not in the match then"),
        TARGET_UNSEEN("its target, out of sight");

        private final String words;

        Why(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    /** Both must have heard the same orders. */
    static List<Lapse> between(Witness before, Witness after) {
        var lapses = new ArrayList<Lapse>();
        for (int i = 0; i < Math.min(before.given.size(), after.given.size()); i++) {
            Witness.Given then = before.given.get(i);
            Witness.Given now = after.given.get(i);
            LongPredicate dead =
                    id -> after.deaths.get(id) instanceof Witness.Death death && death.tick() <= now.tick();
            Map<Why, List<Insight.Other>> lost = new EnumMap<>(Why.class);
            BiConsumer<Why, Insight.Other> note = (why, unit) ->
                    lost.computeIfAbsent(why, _ -> new ArrayList<>()).add(unit);
            then.units().forEach((id, unit) -> {
                if (!(now.units().get(id) instanceof Insight.Other same)) {
                    note.accept(dead.test(id) ? Why.DEAD : Why.ABSENT, unit);
                } else if (same.player() != unit.player()
                        && unit.player() == then.order().player()) {
                    note.accept(Why.OTHER_OWNER, unit);
                }
            });
            then.targets().forEach((id, target) -> {
                if (!now.targets().containsKey(id)) {
                    note.accept(dead.test(id) ? Why.TARGET_DEAD : Why.TARGET_ABSENT, target);
                } else if (now.unseen().contains(id) && !then.unseen().contains(id)) {
                    note.accept(Why.TARGET_UNSEEN, target);
                }
            });
            lost.forEach((why, units) -> lapses.add(new Lapse(
                    now.tick(),
                    now.order().player(),
                    nameOf(now.order()),
                    why,
                    units.stream().map(Insight.Other::id).toList(),
                    units.getFirst().type(),
                    units.getFirst().at())));
        }
        return List.copyOf(lapses);
    }

    private static String nameOf(Order order) {
        Matcher named = Pattern.compile("\"([^\"]+)\"").matcher(order.words());
        return order.kind() == Order.Kind.GAME && named.find()
                ? named.group(1)
                : Schema.plain(order.kind()).toString();
    }
}
