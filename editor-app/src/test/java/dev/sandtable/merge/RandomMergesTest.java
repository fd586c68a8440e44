package dev.sandtable.merge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.level.Area;
import dev.sandtable.level.Conflict;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class RandomMergesTest {
    private static final Level BASE = Edits.base();
    private static final int SEEDS = 150;

    /** Each changes a thing of its own, to a value from 1 to 8. */
    private static final List<BiFunction<Level, Integer, Level>> THINGS = things();

    private static List<BiFunction<Level, Integer, Level>> things() {
        var things = new ArrayList<BiFunction<Level, Integer, Level>>();
        for (int i = 0; i < 6; i++) {
            var strip = new Area(23 + 3 * i, 20 + i, 3, 14);
            var id = new EntityId(1L << (56 + i));
            for (LayerKind kind : LayerKind.values()) {
                things.add((level, value) -> kind == LayerKind.PAINT
                        ? Edits.paint(level, strip, "ground" + value)
                        : Edits.fill(level, kind, strip, kind == LayerKind.CLIFF ? value + 4 : value));
            }
            things.add((level, value) ->
                    level.withEntities(level.entities().with(List.of(Entity.of(id, "tree", value, 3, 0)))));
        }
        for (String field : List.of(
                "{'x':%d}",
                "{'facing':%d}", "{'Cargo':{'gold':%d}}", "{'Cargo':{'wood':%d}}", "{'filing':{'layer':'l%d'}}")) {
            things.add((level, value) -> Edits.archer(level, field.formatted(value)));
        }
        for (String field :
                List.of("{'sun':{'bearing':%d}}", "{'sun':{'elevation':1%d}}", "{'camera':{'z':%d}}", "{'mod':%d}")) {
            things.add((level, value) -> Edits.settings(level, field.formatted(value)));
        }
        things.add((level, value) -> Edits.road(level, "{'width':1%d}".formatted(value)));
        things.add((level, value) -> Edits.road(level, "{'points':[[5,5],[15,1%d],[25,5],[35,5]]}".formatted(value)));
        things.add((level, value) -> Edits.rule(level, 0, "{'minSlope':%d}".formatted(value)));
        things.add((level, value) -> Edits.rule(level, 0, "{'maxSlope':%d}".formatted(value)));
        things.add((level, value) -> Edits.rule(level, 1, "{'minSlope':%d}".formatted(value)));
        things.add((level, value) -> Edits.player(level, 2, "{'name':'n%d'}".formatted(value)));
        things.add((level, value) -> Edits.player(level, 3, "{'name':'n%d'}".formatted(value)));
        return things;
    }

    private static Map<Integer, Integer> choose(Random random) {
        var values = new LinkedHashMap<Integer, Integer>();
        for (int i = random.nextInt(1, 30); i > 0; i--) {
            values.put(random.nextInt(THINGS.size()), random.nextInt(1, 9));
        }
        return values;
    }

    private static Level applied(Level level, Map<Integer, Integer> values) {
        Level result = level;
        for (var value : values.entrySet()) {
            result = THINGS.get(value.getKey()).apply(result, value.getValue());
        }
        return result;
    }

    @Test
    void editsThatDoNotOverlapMergeToBothInEitherOrder() {
        for (int seed = 0; seed < SEEDS; seed++) {
            var random = new Random(seed);
            Map<Integer, Integer> one = choose(random);
            Map<Integer, Integer> other = choose(random);
            other.keySet().removeAll(one.keySet());
            Level merged = Merge.levels(BASE, applied(BASE, one), applied(BASE, other));

            assertThat(Merge.levels(BASE, applied(BASE, other), applied(BASE, one)))
                    .as("seed %d", seed)
                    .isEqualTo(merged);
            assertThat(Edits.sorted(merged))
                    .as("seed %d", seed)
                    .isEqualTo(Edits.sorted(applied(applied(BASE, one), other)));
        }
    }

    @Test
    void theSideThatIsChosenWinsEveryOverlapAndLosesNothingElse() {
        for (int seed = 0; seed < SEEDS; seed++) {
            var random = new Random(seed);
            Map<Integer, Integer> mine = choose(random);
            Map<Integer, Integer> theirs = choose(random);
            Level merged = Edits.reread(Merge.levels(BASE, applied(BASE, mine), applied(BASE, theirs)));

            assertThat(merged.conflicts().isEmpty())
                    .as("seed %d", seed)
                    .isEqualTo(mine.entrySet().stream()
                            .allMatch(edit ->
                                    edit.getValue().equals(theirs.getOrDefault(edit.getKey(), edit.getValue()))));
            assertThat(Edits.sorted(Settle.all(merged, Conflict.Side.MINE)))
                    .as("seed %d", seed)
                    .isEqualTo(Edits.sorted(applied(applied(BASE, theirs), mine)));
            Level oneByOne = merged;
            for (Conflict conflict : merged.conflicts()) {
                oneByOne = Settle.one(oneByOne, conflict, Conflict.Side.THEIRS);
            }
            assertThat(Edits.sorted(oneByOne))
                    .as("seed %d", seed)
                    .isEqualTo(Edits.sorted(applied(applied(BASE, mine), theirs)))
                    .isEqualTo(Edits.sorted(Settle.all(merged, Conflict.Side.THEIRS)));
        }
    }
}
