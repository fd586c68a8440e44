package dev.sandtable.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Mangler;
import dev.sandtable.core.Versions;
import dev.sandtable.sim.Order;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayFileTest {
    private static final int HEAD = 17;

    private Path file;
    private Replay replay;
    private byte[] bytes;

    @BeforeEach
    void record(@TempDir Path folder) throws IOException {
        Match match = MatchTest.battle();
        match.step(15);
        replay = match.replay();
        file = folder.resolve("my match.replay");
        ReplayFile.write(file, replay);
        bytes = Files.readAllBytes(file);
    }

    private void assertRefused(String cause) {
        assertThatThrownBy(() -> ReplayFile.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("my match.replay", cause);
    }

    @Test
    void aReplayComesBackAsItWasWritten() {
        Replay read = ReplayFile.read(file);

        assertThat(read.orders()).hasSize(4).isEqualTo(replay.orders());
        assertThat(read.checks()).isEqualTo(replay.checks());
        assertThat(read.checks()).extracting(Replay.Check::tick).containsExactly(0, 30, 60, 90, 115);
        assertThat(read.level()).isEqualTo(replay.level());
        Match again = Match.of(read);
        again.step(115);
        assertThat(again.divergedAt()).isEmpty();
    }

    @Test
    void junkIsNotAReplay() throws IOException {
        Files.writeString(file, "junk");
        assertRefused("not a Sandtable replay");
    }

    @Test
    void aNewerFormatIsRefusedByName() throws IOException {
        bytes[HEAD - 1] = 99;
        Files.write(file, bytes);
        assertRefused("replay format 99");
    }

    @Test
    void aFileCutInAnyPartOfALaterBlockVerifiesUpToTheCut() throws IOException {
        Map<Integer, Replay> byLength = new LinkedHashMap<>();
        for (int length : edges(headerEnd())) {
            Files.delete(file);
            Files.write(file, Arrays.copyOf(bytes, length));
            Replay cut = ReplayFile.read(file);
            assertThat(cut.cutOff()).isTrue();
            assertThat(cut.checks())
                    .isEqualTo(replay.checks().subList(0, cut.checks().size()));
            assertThat(cut.orders())
                    .isEqualTo(replay.orders().stream()
                            .filter(order -> order.tick() < cut.ticks())
                            .toList());
            byLength.put(cut.ticks(), cut);
        }

        assertThat(byLength.keySet()).containsExactly(0, 30, 60, 90, 115);
        for (Replay cut : byLength.values()) {
            Match again = Match.of(cut);
            again.step(cut.ticks());
            assertThat(again.divergedAt()).isEmpty();
        }
    }

    @Test
    void aFileCutInItsHeaderIsRefused() throws IOException {
        for (int length : new int[] {HEAD - 1, HEAD, HEAD + 5, headerEnd() - 1}) {
            Files.write(file, Arrays.copyOf(bytes, length));
            assertRefused("cut off before its first tick");
        }
    }

    @Test
    void aChangedByteIsNeverTakenForACut() throws IOException {
        for (int at : edges(HEAD)) {
            byte[] damaged = bytes.clone();
            damaged[at] = (byte) ~damaged[at];
            Files.delete(file);
            Files.write(file, damaged);
            assertRefused("damaged");
        }
        Files.write(file, Arrays.copyOf(bytes, bytes.length + 1));
        assertRefused("damaged");
    }

    @Test
    void aRecorderKeepsItsFileUpToTheLastChecksum() throws IOException {
        Match match = MatchTest.battle();
        try (var _ = new Recorder(file, match)) {
            match.submit(Order.patrol(2, MatchTest.SKIRMISH.red(), 5, 6).afterwards());
            match.step(65);

            Replay soFar = ReplayFile.read(file);
            assertThat(soFar.cutOff()).isTrue();
            assertThat(soFar.ticks()).isEqualTo(150);
            assertThat(soFar.orders()).hasSize(5).isEqualTo(match.replay().orders());
        }

        assertThat(ReplayFile.read(file).cutOff()).isFalse();
        assertThat(ReplayFile.read(file).checks()).isEqualTo(match.replay().checks());
    }

    @Test
    void aReplayOfOtherGameCodePlaysButSaysThatItCannotBeVerified() {
        ReplayFile.write(
                file,
                new Replay(
                        replay.rules(),
                        "c0de",
                        replay.level(),
                        replay.catalog(),
                        replay.seed() + 1,
                        null,
                        replay.orders(),
                        replay.checks(),
                        false));
        Replay other = ReplayFile.read(file);
        Match match = Match.of(other);
        match.step(other.ticks());

        assertThat(Match.of(other).whyUnverifiable())
                .contains("it was recorded with other game code (code c0de, and this game has none)");
        assertThat(match.divergedAt()).isEmpty();
    }

    /** Of each block from here on: a byte of its length, its complement, its frame's head, its middle and its checksum. */
    private List<Integer> edges(int from) {
        var edges = new ArrayList<Integer>();
        for (int at = from, end; at < bytes.length; at = end) {
            end = at + 8 + ByteBuffer.wrap(bytes).getInt(at);
            edges.addAll(List.of(at, at + 3, at + 7, at + 8, at + 13, (at + 8 + end) / 2, end - 1));
        }
        return edges;
    }

    private int headerEnd() {
        return HEAD + 8 + ByteBuffer.wrap(bytes).getInt(HEAD);
    }

    @Test
    void anOversizedFileIsRefused() throws IOException {
        try (var grown = new RandomAccessFile(file.toFile(), "rw")) {
            grown.setLength(Blocks.LIMIT_BYTES + 1L);
        }
        assertRefused("over the limit of 256 MB");
    }

    @Test
    @Tag("slow")
    void aSmallFileThatUnpacksPastTheLimitIsRefused() throws IOException {
        Files.write(file, Arrays.copyOf(bytes, headerEnd()));
        try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
            ReplayFile.FORMAT.append(out, block -> block.addPayload(new byte[Blocks.LIMIT_BYTES]));
        }

        assertRefused("over the limit of 256 MB");
    }

    @Test
    void aFrameThatClaimsMoreThanItHoldsIsGivenNoMemory() throws IOException {
        // One segment of 250 MB by its header, and then a last block of one raw byte.
        byte[] frame = ByteBuffer.allocate(13)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(0xFD2FB528)
                .put((byte) 0xA0)
                .putInt(250 << 20)
                .put(new byte[] {9, 0, 0, 1})
                .array();
        Files.write(
                file,
                ByteBuffer.allocate(HEAD + 8 + frame.length)
                        .put(bytes, 0, HEAD)
                        .putInt(frame.length)
                        .putInt(~frame.length)
                        .put(frame)
                        .array());

        assertThat(Mangler.run(1, "my match.replay", _ -> ReplayFile.read(file)))
                .singleElement()
                .asString()
                .contains("damaged");
    }

    @Test
    void blocksOfAnOlderVersionPassThroughEachLaterStepInOrder() throws IOException {
        Versions<Blocks.Block> second = Versions.<Blocks.Block>first("replay")
                .then(block -> new Blocks.Block(block.index(), new byte[] {(byte) (block.body()[0] + 10)}));
        var third = new Blocks(
                second.then(block ->
                        new Blocks.Block(block.index(), new byte[] {(byte) (2 * block.body()[0] + block.index())})),
                "");
        var read = new ArrayList<Integer>();
        for (Blocks writer : List.of(new Blocks(Versions.first("replay"), ""), new Blocks(second, ""), third)) {
            var out = new ByteArrayOutputStream();
            writer.begin(out);
            writer.append(out, block -> block.packInt(1));
            writer.append(out, block -> block.packInt(1));
            Blocks.Reader reader = third.open(new ByteArrayInputStream(out.toByteArray()), file);
            read.add(reader.next((in, _) -> in.unpackInt()).orElseThrow());
            read.add(reader.next((in, _) -> in.unpackInt()).orElseThrow());
        }

        assertThat(read).containsExactly(22, 23, 2, 3, 1, 1);
    }
}
