package dev.sandtable.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.api.Component;
import dev.sandtable.api.Default;
import dev.sandtable.api.Game;
import dev.sandtable.api.Rules;
import dev.sandtable.api.TestOrder;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.sim.Battlefield;
import java.util.List;
import org.junit.jupiter.api.Test;

class LiveComponentsTest {
    static final class Bank implements Rules {
        @Component
        record Purse(int gold) {}

        @Component
        record Age(int ticks) {}

        @TestOrder("Grant")
        record Grant(@Default("50") int gold) implements dev.sandtable.api.Order {}

        @Override
        public void tick(Game game) {
            game.units()
                    .forEach(unit ->
                            game.set(unit, new Age(unit.getOrDefault(Age.class).ticks() + 1)));
            for (var ordered : game.events(dev.sandtable.api.Event.Ordered.class)) {
                if (ordered.order() instanceof Grant(int gold)) {
                    game.set(
                            ordered.player(),
                            new Purse(ordered.player().getOrDefault(Purse.class).gold() + gold));
                }
            }
        }
    }

    private static final String GRANT = "{\"grant\":{}}";

    private final Level level = holding(Fields.of("age", Fields.of("ticks", 100)));
    private final Match match = new Match(level, Battlefield.TYPES, Toys.module(Bank.class), 1);

    private static Level holding(Fields components) {
        return Level.flat(32, "grass")
                .withEntities(Entities.EMPTY.with(List.of(new Entity(
                        new EntityId(1), "ox", "", 1, 5, 5, 0, 1, 0, Fields.of(TypeEntry.GAME, components)))));
    }

    @Test
    void anEditSetsOnlyTheComponentsThatItChanged() {
        match.step(5);
        match.amend(
                holding(Fields.of("age", Fields.of("ticks", 100)).with("purse", Fields.of("gold", 7))),
                match.catalog());
        match.step(1);
        assertThat(match.components(1).get(List.of("age", "ticks"))).isEqualTo(106L);
        assertThat(match.components(1).get(List.of("purse", "gold"))).isEqualTo(7L);

        match.amend(level, match.catalog());
        match.step(1);
        assertThat(match.components(1).get("purse")).isNull();
        assertThatThrownBy(() -> match.amend(holding(Fields.of("purse", Fields.of("gold", "much"))), match.catalog()))
                .hasMessageContaining("game.purse.gold");
    }

    @Test
    void aGamesTestOrderCountsOnlyAsATestAndOnlyWhereTestsAreAllowed() {
        var test = dev.sandtable.sim.Order.test(dev.sandtable.sim.Order.Test.GAME, 1, new long[0], 0, 0, GRANT);
        match.submit(test);
        match.allowTests();
        match.submit(dev.sandtable.sim.Order.game(1, new long[0], GRANT));
        match.submit(test);
        match.step(1);

        assertThat(match.playerComponents(1).get(List.of("purse", "gold"))).isEqualTo(50L);
    }
}
