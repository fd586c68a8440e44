package dev.sandtable.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Mangler;
import dev.sandtable.core.Versions;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
    void damagedAndRepeatedChunksAreAllThatASalvageLeavesOut() {
        Level flat = Level.flat(96, "grass");
        Layer.Draft heights = flat.terrain().heights().draft();
        IntStream.of(5, 40, 70).forEach(x -> heights.set(x, 40, x));
        String sound = LevelFile.write(flat.withTerrain(flat.terrain().withHeights(heights.finish())));
        String text = sound.replaceFirst("(height 0 1 .*\n)", "$1$1")
                .replaceFirst("(height 1 1 ...)", "$1\n")
                .replace("height 2 1", "hight 2 1");

        LevelFile.Salvage found = LevelFile.salvage(text, "a.level");

        assertThat(found.damage())
                .extracting(damage -> damage.line() + ": " + damage.what())
                .containsExactly(
                        "8: the height chunk at x 0 to 32, z 32 to 64 is already given on line 7",
                        "9: the height chunk at x 32 to 64, z 32 to 64 is damaged",
                        "11: a terrain chunk's layer, column or row is damaged");
        assertThat(IntStream.of(5, 40, 70)
                        .map(x -> found.level().terrain().heights().get(x, 40)))
                .containsExactly(5, Terrain.MID_HEIGHT, Terrain.MID_HEIGHT);
        assertThatThrownBy(() -> LevelFile.read(text, "a.level"))
                .isInstanceOf(DamagedChunks.class)
                .hasMessageStartingWith("a.level:8: ");
    }

    @Test
    void anOlderLevelIsBroughtForwardBeforeItIsRead() {
        Versions<String> later = LevelFile.VERSIONS
                .then(text -> text.replace("\"grass\"", "\"turf\""))
                .then(text -> text.replace("\"turf\"", "\"lawn\""));

        assertThat(LevelReader.read(LevelFile.write(Level.flat(32, "grass")), "a.level", later, 0)
                        .level())
                .isEqualTo(Level.flat(32, "lawn"));
    }

    @Test
    void plainChunksShareTheirMemoryAndTooManyOthersAreRefused() {
        String blank = LevelFile.write(Level.flat(4096, "grass"));
        IntFunction<String> withHeights = kinds -> blank.replace(
                "\nend\n",
                IntStream.range(0, 2000)
                        .mapToObj(i ->
                                "\nheight " + i % 100 + " " + i / 100 + " " + ChunkText.encode(Chunk.filled(i % kinds)))
                        .collect(Collectors.joining("", "", "\nend\n")));

        assertThat(LevelReader.read(withHeights.apply(3), "a.level", LevelFile.VERSIONS, 1 << 20)
                        .level()
                        .terrain()
                        .heights()
                        .get(70, 0))
                .isEqualTo(2);
        assertThatThrownBy(() -> LevelReader.read(withHeights.apply(2000), "a.level", LevelFile.VERSIONS, 1 << 20))
                .hasMessageContainingAll("a.level:", "memory");
    }

    @Test
    void aLineThatIsTooLongOrTooDeepIsRefused() {
        String text = LevelFile.write(Level.flat(32, "grass"));

        assertThatThrownBy(() ->
                        LevelFile.read(text.replace("size", " ".repeat(LevelFile.LONGEST_LINE) + "size"), "a.level"))
                .hasMessageStartingWith("a.level:2: this line is longer than the limit of 16 MiB");
        assertThatThrownBy(() -> LevelFile.read(text.replace("grounds ", "grounds " + "[".repeat(100_000)), "a.level"))
                .hasMessageContainingAll("a.level:4: ", "nesting");
    }

    @Test
    void aLargeFileOfSomethingElseIsRefusedUnread(@TempDir Path folder) throws IOException {
        try (var file = new RandomAccessFile(folder.resolve("a.level").toFile(), "rw")) {
            file.setLength(400 << 20);
        }

        assertThat(Mangler.run(1, "a.level", _ -> LevelFile.textOf(folder.resolve("a.level"), "a.level")))
                .singleElement()
                .asString()
                .contains("not a Sandtable file");
    }

    @Test
    void aMangledLevelIsRefusedOrWritesBackEqual() throws IOException {
        fuzz(200);
    }

    @Test
    @Tag("slow")
    void theSameAtLength() throws IOException {
        fuzz(2000);
    }

    private static void fuzz(int rounds) throws IOException {
        String text =
                Files.readString(Path.of(System.getProperty("sandtable.home"), "fixtures/level-1-conflicted.level"));
        List<BadInput> refusals = Mangler.run(rounds, "a.level", mangler -> {
            Level level = LevelFile.salvage(
                            mangler.below(4) == 0 ? withAChunkMangled(text, mangler) : mangler.text(text), "a.level")
                    .level();
            assertThat(LevelFile.read(LevelFile.write(level), "written")).isEqualTo(level);
        });
        assertThat(refusals).hasSizeBetween(rounds / 10, rounds * 9 / 10);
    }

    /** Its checksum is mended. */
    private static String withAChunkMangled(String text, Mangler mangler) {
        String word = mangler.oneOf(text.lines()
                        .filter(line -> line.matches("\\w+ \\d+ \\d+ \\S+"))
                        .toList())
                .replaceFirst(".* ", "");
        byte[] sound = Base64.getDecoder().decode(word);
        byte[] bytes = mangler.bytes(Arrays.copyOf(sound, sound.length - Integer.BYTES));
        var crc = new CRC32();
        crc.update(bytes);
        return text.replace(
                word,
                Base64.getEncoder()
                        .encodeToString(ByteBuffer.allocate(bytes.length + Integer.BYTES)
                                .put(bytes)
                                .putInt((int) crc.getValue())
                                .array()));
    }
}
