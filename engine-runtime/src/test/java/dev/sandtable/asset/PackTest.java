package dev.sandtable.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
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
    void aNewerFormatIsRefusedByName() {
        bytes[0] = 2;

        assertThatThrownBy(() -> readAll(bytes)).hasMessageContaining("pack format 2");
    }
}
