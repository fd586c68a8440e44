package dev.sandtable.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelFileTest {
    private static Level busyLevel(long seed) {
        var random = new Random(seed);
        Level flat = Level.flat(32 + random.nextInt(70), "grass");
        Layer.Draft heights = flat.terrain().heights().draft();
        Layer.Draft paint = flat.terrain().paint().draft();
        var entities = new ArrayList<Entity>();
        for (int i = 0; i < 300; i++) {
            heights.set(random.nextInt(110), random.nextInt(110), random.nextInt(Terrain.MAX_HEIGHT + 1));
            paint.set(
                    random.nextInt(200),
                    random.nextInt(200),
                    Paint.cover(Paint.cover(0, 1, random.nextInt(256)), 2, random.nextInt(256)));
            entities.add(Entity.of(
                            new EntityId(random.nextLong(1, Long.MAX_VALUE)),
                            "tree \"Ö\"\n" + i % 3,
                            random.nextDouble(32),
                            i % 32,
                            i % 3)
                    .turnedTo(random.nextDouble(-720, 720)));
        }
        return flat.withTerrain(flat.terrain()
                        .withHeights(heights.finish())
                        .withPaint(paint.finish())
                        .withGrounds(List.of("grass", "dirt", "sand")))
                .withEntities(Entities.EMPTY.with(entities));
    }

    @Test
    void aLevelReadsBackEqualAndWritesTheSameBytes() {
        for (int seed = 0; seed < 20; seed++) {
            String text = LevelFile.write(busyLevel(seed));
            Level read = LevelFile.read(text, "a.level");

            assertThat(read).isEqualTo(busyLevel(seed));
            assertThat(LevelFile.write(read)).isEqualTo(text);
        }
    }

    @Test
    void aSmallEditIsASmallDiffAndASmallPatch() {
        Level before = busyLevel(1);
        Layer.Draft heights = before.terrain().heights().draft();
        heights.set(3, 32, 7);
        Entity moved = before.entities().iterator().next().movedTo(1, 1);
        Level after = before.withTerrain(before.terrain().withHeights(heights.finish()))
                .withEntities(before.entities().with(List.of(moved)));

        var newLines = new ArrayList<>(LevelFile.write(after).lines().toList());
        newLines.removeAll(LevelFile.write(before).lines().toList());
        Patch patch = Patch.between(before, after);

        assertThat(newLines).hasSize(2);
        assertThat(patch.chunks(LayerKind.HEIGHT)).containsExactly(new ChunkAt(0, 1));
        assertThat(patch.chunks(LayerKind.PAINT)).isEmpty();
        assertThat(patch.entities()).extracting(Entities.Change::after).containsExactly(moved);
    }

    @Test
    void otherLineEndsAndSpacingReadTheSame() {
        String text = LevelFile.write(busyLevel(2))
                .strip()
                .replace("\nheight ", "\n\n  height\t ")
                .replace("\n", " \r\n");

        assertThat(LevelFile.read(text, "a.level")).isEqualTo(busyLevel(2));
    }

    @Test
    void unknownFieldsSurvive() {
        String text = LevelFile.write(Level.flat(32, "grass"))
                .replace("\"sun\":{", "\"sun\":{\"moon\":1,")
                .replace(
                        "end\n",
                        "entity {\"id\":\"0000000000000001\",\"type\":\"gone\",\"x\":1,\"z\":2,\"loot\":[3]}\nend\n");

        assertThat(LevelFile.write(LevelFile.read(text, "a.level"))).contains("\"moon\":1", "\"loot\":[3]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sandtable-level 1 | sandtable-level 2 | a.level:1: it has level format 2
            sandtable-level 1 | hello             | a.level:1: it is not a Sandtable level
            size \\d+         | size 99999        | a.level:2: the size is not a whole number from 32 to 4096
            height 0 0 ..     | height 0 0 zz     | the height chunk at x 0 to 32, z 0 to 32 is damaged
            ,"sand"           | ''                | z 0 to 16 is damaged
            (?m)^end$         | ''                | it is cut off
            (entity .*\\n)    | $1$1              | a.level:8: two entities have the id
            """)
    void damageIsNamedWithItsLine(String pattern, String replacement, String message) {
        String text = LevelFile.write(busyLevel(3)).replaceFirst(pattern, replacement);

        assertThatThrownBy(() -> LevelFile.read(text, "a.level"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void aMangledFileGivesALevelOrANamedError() {
        String text = LevelFile.write(busyLevel(4));
        var random = new Random(4);
        int refused = 0;
        for (int round = 0; round < 300; round++) {
            var mangled = new StringBuilder(text);
            int at = random.nextInt(round % 2 == 0 ? 500 : text.length() - 20);
            mangled.replace(
                    at,
                    at + random.nextInt(12),
                    List.of("", "-", "\n", "\"", "9e999", "[", "null").get(round % 7));
            try {
                LevelFile.read(mangled.toString(), "a.level");
            } catch (BadInput _) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(150);
    }
}
