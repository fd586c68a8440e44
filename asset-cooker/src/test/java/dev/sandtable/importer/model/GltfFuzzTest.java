package dev.sandtable.importer.model;

import static dev.sandtable.importer.model.GltfImporterTest.PLAIN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Pose;
import dev.sandtable.core.BadInput;
import dev.sandtable.importer.Sources;
import dev.sandtable.importer.TestFiles;
import dev.sandtable.importer.TestGltf;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is done to a small file, it gives a model that can be posed or a named error, and takes little memory. */
class GltfFuzzTest {
    private static final int TRIALS = Integer.getInteger("fuzz.trials", 400);
    private static final long MOST_BYTES = 32 << 20;
    private static final int GLB_JSON = 20;
    private static final Pattern TOKEN = Pattern.compile("(?<=[\\s\\[:,])-?[\\d.]+(e-?\\d+)?|\"\\w+\"");
    private static final List<String> SWAPS = List.of(
            "-1 0 1 2 3 4 5 6 7 255 5121 5123 5125 65536 14000000 2147483647 1e38 1e39 0.5 null [] {} \"x\" \"VEC3\" \"SCALAR\""
                    .split(" ", -1));

    private static long allocated() {
        return ManagementFactory.getPlatformMXBean(ThreadMXBean.class).getCurrentThreadAllocatedBytes();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "khronos/SimpleSkin/glTF-Embedded/SimpleSkin.gltf",
                "khronos/SimpleMorph/glTF-Embedded/SimpleMorph.gltf",
                "khronos/SimpleSparseAccessor/glTF/SimpleSparseAccessor.gltf",
                "khronos/MeshPrimitiveModes/glTF-Embedded/MeshPrimitiveModes.gltf",
                "khronos/Box/glTF-Draco/Box.gltf",
                "khronos/AnimatedMorphCube/glTF-Binary/AnimatedMorphCube.glb",
                "khronos/SimpleInstancing/glTF-Binary/SimpleInstancing.glb",
                "khronos/InterpolationTest/glTF-Binary/InterpolationTest.glb",
                "khronos/UnlitTest/glTF-Binary/UnlitTest.glb",
                "meshopt/BoxMeshopt.glb"
            })
    void aDamagedFileGivesAResultOrANamedError(String name) {
        var path = new AssetPath("gltf/" + name);
        Sources corpus = TestFiles.under(TestFiles.corpus());
        byte[] whole = corpus.read(path);
        cookAndPose(path, corpus);
        var random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            byte[] damaged = trial % 3 == 0 ? damageBytes(whole, random) : damageJson(whole, random);
            long before = allocated();
            try {
                cookAndPose(path, wanted -> wanted.equals(path) ? Optional.of(damaged) : corpus.find(wanted));
            } catch (BadInput e) {
                assertThat(e.problem().file()).isEqualTo(path.text());
                refused++;
            }
            assertThat(allocated() - before).as("bytes for trial %d", trial).isLessThan(MOST_BYTES);
        }
        assertThat(refused).isBetween(TRIALS / 10, TRIALS * 19 / 20);
    }

    @Test
    @Tag("slow")
    void damagedDracoDataGivesAResultOrANamedError() {
        var path = new AssetPath("gltf/khronos/RiggedFigure/glTF-Draco/RiggedFigure.gltf");
        Sources corpus = TestFiles.under(TestFiles.corpus());
        var random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            try {
                cookAndPose(
                        path,
                        wanted -> corpus.find(wanted)
                                .map(bytes -> wanted.equals(path) ? bytes : damageBytes(bytes, random)));
            } catch (BadInput _) {
                refused++;
            }
        }
        assertThat(refused).isBetween(TRIALS / 10, TRIALS * 19 / 20);
    }

    private static void cookAndPose(AssetPath path, Sources sources) {
        Model model = Model.read(GltfImporter.cook(path, PLAIN, sources).blob());
        var pose = new Pose(model);
        model.clips().forEach(clip -> pose.sample(clip, 1));
        if (!model.parts().isEmpty()) {
            assertThat(GltfImporterTest.corners(model, 0, pose)).isNotEmpty();
        }
        model.textureKeys().stream()
                .filter(key -> key.image() != AssetKey.WHOLE_FILE)
                .forEach(key -> GltfImporter.embeddedImage(path, key.image(), sources));
    }

    private static byte[] damageBytes(byte[] whole, Random random) {
        byte[] bytes = Arrays.copyOf(whole, random.nextInt(8) == 0 ? 1 + random.nextInt(whole.length) : whole.length);
        int span = Math.min(bytes.length, random.nextInt(4) == 0 ? GLB_JSON : bytes.length);
        for (int i = random.nextInt(3); i >= 0; i--) {
            bytes[random.nextInt(span)] = (byte) random.nextInt(256);
        }
        return bytes;
    }

    // A GLB's lengths are put right, so that the damage gets past them.
    private static byte[] damageJson(byte[] whole, Random random) {
        boolean glb = whole[0] == 'g';
        int start = glb ? GLB_JSON : 0;
        int end = glb ? start + ByteBuffer.wrap(whole).order(LITTLE_ENDIAN).getInt(12) : whole.length;
        var text = new StringBuilder(new String(whole, ISO_8859_1));
        for (int i = random.nextInt(2); i >= 0; i--) {
            List<MatchResult> tokens = TOKEN.matcher(text)
                    .region(start, end + text.length() - whole.length)
                    .results()
                    .toList();
            MatchResult token = tokens.get(random.nextInt(tokens.size()));
            text.replace(token.start(), token.end(), SWAPS.get(random.nextInt(SWAPS.size())));
        }
        byte[] bytes = text.toString().getBytes(ISO_8859_1);
        if (glb) {
            ByteBuffer.wrap(bytes)
                    .order(LITTLE_ENDIAN)
                    .putInt(8, bytes.length)
                    .putInt(12, end - start + bytes.length - whole.length);
        }
        return bytes;
    }

    @Test
    void verticesWithNoDataBehindThemAreRefusedBeforeTheyAreMade() {
        String text = TestGltf.triangle()
                .text(TestGltf.ONE_NODE + "," + GltfImporterTest.MESH)
                .replace("\"bufferView\":0,", "")
                .replace("\"count\":3", "\"count\":14000000");
        long before = allocated();

        assertThatThrownBy(() -> GltfExtensionsTest.cook(text))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("accessors[0]", "limit");
        assertThat(allocated() - before).isLessThan(MOST_BYTES);
    }
}
