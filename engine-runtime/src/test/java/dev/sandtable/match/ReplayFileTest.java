package dev.sandtable.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdInputStream;
import dev.sandtable.core.BadInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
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
        bytes[HEAD - 1] = 2;
        Files.write(file, bytes);
        assertRefused("replay format 2");
    }

    @Test
    void aFileCutAnywhereIsRefused() throws IOException {
        for (int cut = 1; cut <= bytes.length - HEAD + 1; cut += cut < 8 ? 1 : 23) {
            Files.write(file, Arrays.copyOf(bytes, bytes.length - cut));
            assertRefused("cut off");
        }
    }

    @Test
    void anOversizedFileIsRefused() throws IOException {
        try (var grown = new RandomAccessFile(file.toFile(), "rw")) {
            grown.setLength(ReplayFile.LIMIT_BYTES + 1L);
        }
        assertRefused("over the limit of 256 MB");
    }

    @Test
    void aSmallFileThatUnpacksPastTheLimitIsRefused() throws IOException {
        byte[] megabyte = Zstd.compress(new byte[1 << 20]);
        for (int i = 0; i < 300; i++) {
            Files.write(file, megabyte, StandardOpenOption.APPEND);
        }
        assertRefused("over the limit of 256 MB");
    }

    @Test
    void damageInsideTheCompressionIsRefusedOrPlaysWithoutFault() throws IOException {
        byte[] body;
        try (var in = new ZstdInputStream(new ByteArrayInputStream(bytes, HEAD, bytes.length))) {
            body = in.readAllBytes();
        }
        var random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 400; i++) {
            byte[] damaged = body.clone();
            damaged[i < 20 ? i : i % 4 == 0 ? random.nextInt(body.length) : body.length - 1 - random.nextInt(500)] =
                    (byte) random.nextInt();
            Files.write(file, Arrays.copyOf(bytes, HEAD));
            Files.write(file, Zstd.compress(damaged), StandardOpenOption.APPEND);
            try {
                Match.of(ReplayFile.read(file)).step(115);
            } catch (BadInput _) {
                refused++;
            }
        }

        assertThat(refused).isBetween(50, 390);
    }
}
