package dev.sandtable.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Filing;
import dev.sandtable.level.Level;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class OutlineTest {
    private final Outline outline = new Outline();
    private final Entity captain =
            Entity.of(new EntityId(1), "soldier", 1, 1, 2).named("Old Tom");
    private final Level level = Level.flat(64, "grass")
            .withEntities(Entities.EMPTY
                    .with(LongStream.range(0, 500)
                            .mapToObj(i -> Entity.of(new EntityId(2).derived(i), "pine_tree", 5, 5, 0))
                            .toList())
                    .with(List.of(captain, Entity.of(new EntityId(3), "soldier", 2, 2, 1))));

    private List<String> lines(Level shown, String search, boolean byLayer) {
        outline.update(shown, new Outline.Query(search, byLayer));
        return outline.lines(shown, Set.of()).stream()
                .map(line -> line.title() + " " + line.detail())
                .toList();
    }

    @Test
    void aSearchTakesWordsOfNamesTypesAndOwnersInAnyOrder() {
        assertThat(lines(level, "tom red", false)).containsExactly("Red 1", "Soldier 1", "Old Tom Soldier");
        assertThat(lines(level, "pine tree", false)).containsExactly("Neutral 500", "Pine tree 500");
        assertThat(lines(level, "tom blue", false)).isEmpty();
    }

    @Test
    void itFollowsEditsIntoGroupsAndLayers() {
        assertThat(lines(level, "", true)).containsExactly("Base 502");
        Level next = level.withEntities(level.entities()
                .with(List.of(captain.filed(
                        Filing.NONE.onLayer("Heroes").inGroup(new Filing.Group(new EntityId(9), "Guard"))))));
        assertThat(lines(next, "", true)).containsExactly("Base 501", "Heroes 1");
        assertThat(lines(next, "", false))
                .containsExactly(
                        "Groups and prefabs 1", "Guard 1", "Blue 1", "Soldier 1", "Neutral 500", "Pine tree 500");
    }

    @Test
    void aLongRowOpensAPageAtATimeButStandsForAllOfIt() {
        var trees = new Outline.OfType(new Outline.Owner(0), "pine_tree");
        outline.setOpen(trees, true);
        assertThat(lines(level, "pine", false)).hasSize(Outline.PAGE + 3).endsWith("Show more 300 left");
        outline.showMore(trees);
        assertThat(lines(level, "pine", false)).endsWith("Show more 100 left");
        assertThat(outline.under(trees)).hasSize(500);
    }
}
