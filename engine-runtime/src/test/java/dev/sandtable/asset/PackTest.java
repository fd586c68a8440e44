package dev.sandtable.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import dev.sandtable.code.Compiled;
import dev.sandtable.code.CompiledFormat;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Mangler;
import dev.sandtable.core.Packed;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackTest {
    private static final AssetKey KEY = new AssetKey(new AssetPath("assets/ü.glb"), Usage.NORMAL, 2);

    @TempDir
    Path folder;

    private byte[] bytes;
    private int copies;

    @BeforeEach
    void writeAPack() throws IOException {
        Map<Hash, String> blobs = Map.of(Hash.of("level"), "level", Hash.of("art"), "art");
        Assets assets =
                Assets.over(hash -> blobs.get(hash).getBytes(UTF_8)).with(Map.of(KEY, Hash.of("art")), List.of());
        new Pack(
                        "Война",
                        "a",
                        Map.of("stop", "X"),
                        "{}",
                        new TreeMap<>(Map.of("a", Hash.of("level"))),
                        Optional.empty(),
                        assets)
                .write(folder.resolve("pack"));
        bytes = Files.readAllBytes(folder.resolve("pack"));
    }

    private List<Object> readAll(byte[] file) throws IOException {
        Pack pack = Pack.open(Files.write(folder.resolve("copy" + copies++), file));
        String art = new String(pack.assets().blob(pack.assets().hash(KEY).orElseThrow()), UTF_8);
        return List.of(pack.title(), pack.levelText(pack.startLevel()), pack.bindings(), pack.catalogJson(), art);
    }

    @Test
    void everythingComesBack() throws IOException {
        assertThat(readAll(bytes)).containsExactly("Война", "level", Map.of("stop", "X"), "{}", "art");
    }

    @Test
    void anyDamagedByteOrShortFileIsANamedError() {
        for (int i = 0; i < bytes.length; i++) {
            byte[] changed = bytes.clone();
            changed[i] ^= (byte) 0xFF;
            byte[] cut = Arrays.copyOf(bytes, i);

            assertThatThrownBy(() -> readAll(changed), "byte %d", i).isInstanceOf(BadInput.class);
            assertThatThrownBy(() -> readAll(cut)).isInstanceOf(BadInput.class);
        }
    }

    @Test
    void aDamagedIndexWithASoundHashIsRefusedOrRead() {
        fuzz(150);
    }

    @Test
    @Tag("slow")
    void theSameAtLength() {
        fuzz(2000);
    }

    private void fuzz(int rounds) {
        int end = bytes.length - 36;
        int start = end - ByteBuffer.wrap(bytes).getInt(end);
        byte[] sound = Arrays.copyOfRange(bytes, start, end);
        byte[] index = Packed.open(sound, 1 << 20).orElseThrow();
        List<BadInput> refusals = Mangler.run(rounds, ".pack", mangler -> {
            byte[] frame = mangler.below(4) == 0 ? mangler.bytes(sound) : Zstd.compress(mangler.bytes(index));
            Pack pack = Pack.open(Files.write(
                    folder.resolve(copies++ + ".pack"),
                    ByteBuffer.allocate(start + frame.length + 36)
                            .put(bytes, 0, start)
                            .put(frame)
                            .putInt(frame.length)
                            .put(HexFormat.of().parseHex(Hash.of(frame).hex()))
                            .array()));
            assertThat(pack.levelText(pack.startLevel())).isEqualTo("level");
            pack.assets()
                    .entries()
                    .values()
                    .forEach(hash ->
                            assertThat(pack.assets().blob(hash)).asString(UTF_8).isEqualTo("art"));
        });
        assertThat(refusals).hasSizeBetween(rounds / 2, rounds - 1);
    }

    @Test
    void damagedCompiledCodeIsRefusedOrRead() {
        byte[] sound = CompiledFormat.encode(
                new Compiled(1, "c0de", new TreeMap<>(Map.of("A", new byte[9])), Map.of("A", "src/A.java")));

        assertThat(Mangler.run(150, "game.pack", mangler -> CompiledFormat.decode(mangler.bytes(sound), "game.pack")))
                .hasSizeBetween(30, 149);
    }

    @Test
    void aNewerFormatIsRefusedByName() {
        bytes[0] = 2;

        assertThatThrownBy(() -> readAll(bytes)).hasMessageContaining("pack format 2");
    }
}
