package dev.sandtable.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Filing;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SieveTest {
    @Test
    void afterAnyRunOfEditsItHoldsExactlyWhatIsShown() {
        var random = new Random(4);
        var sieve = new Sieve(LevelSettings::shows);
        Level level = Level.flat(32, "grass");
        for (int step = 0; step < 2000; step++) {
            EntityId id = new EntityId(1).derived(random.nextInt(6));
            Filing filing = Filing.NONE.onLayer(random.nextBoolean() ? "a" : "").withHidden(random.nextInt(4) == 0);
            level = switch (random.nextInt(5)) {
                case 0 -> level.withEntities(level.entities().without(List.of(id)));
                case 1 ->
                    level.withSettings(level.settings()
                            .with(
                                    "layers",
                                    List.of(new LevelSettings.EntityLayer(
                                            "a", random.nextBoolean(), false, Fields.EMPTY))));
                default ->
                    level.withEntities(level.entities()
                            .with(List.of(Entity.of(id, "rock", random.nextInt(32), 1, 0)
                                    .filed(filing))));
            };
            if (random.nextBoolean()) {
                assertThat(sieve.of(level).entities())
                        .containsExactlyElementsOf(level.entities().stream()
                                .filter(level.settings()::shows)
                                .toList());
            }
        }
    }
}
