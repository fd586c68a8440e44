package dev.sandtable.cook;

import static dev.sandtable.importer.TestFiles.swatch;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Usage;
import dev.sandtable.core.Hash;
import dev.sandtable.importer.TestFiles;
import dev.sandtable.importer.TestGltf;
import dev.sandtable.project.Project;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
    private static final AssetKey PICTURE = new AssetKey(new AssetPath("assets/t.png"), Usage.COLOUR);

    @TempDir
    Path folder;

    private SourceTree tree;
    private Path cache;

    /** A cook that a test can kill. It prints how many jobs are done, as a byte. */
    static final class OtherCooker {
        private OtherCooker() {}

        public static void main(String[] args) {
            try (var cooker = new Cooker(new SourceTree(Path.of(args[0]), Path.of(args[1])), Path.of(args[2]))) {
                cooker.cookAll((done, _) -> System.out.write(new byte[] {(byte) done}, 0, 1));
            }
        }
    }

    @BeforeEach
    void makeATree() {
        tree = new SourceTree(folder.resolve("game"), folder.resolve("engine"));
        cache = folder.resolve("cache");
    }

    private Path file(String path) {
        return tree.root().resolve(path);
    }

    private Cooker open(long maxBytes) {
        return new Cooker(tree, new IncrementalCook(tree, cache, maxBytes, ImporterProcess.Options.STANDARD));
    }

    private CookResult cook(long maxBytes) {
        try (Cooker cooker = open(maxBytes)) {
            return cooker.cookAll(Cooker.Progress.NONE);
        }
    }

    private Hash save(Cooker cooker, int colour) throws InterruptedException {
        // Uses are told apart by the millisecond.
        Thread.sleep(2);
        TestFiles.write(file("assets/t.png"), swatch(colour));
        return cooker.cookAll(Cooker.Progress.NONE).assets().hash(PICTURE).orElseThrow();
    }

    private List<Path> filesUnder(Path start) throws IOException {
        try (Stream<Path> files = Files.walk(start)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private List<Hash> blobs() throws IOException {
        return filesUnder(cache.resolve("blobs")).stream()
                .map(blob -> new Hash(blob.getFileName().toString()))
                .toList();
    }

    @Test
    void theLeastRecentlyUsedGoFirstAndPresentAndLastGoodResultsNever() throws Exception {
        var versions = new ArrayList<Hash>();
        try (Cooker cooker = open(Long.MAX_VALUE)) {
            for (int colour : new int[] {1, 2, 3, 1, 4}) {
                versions.add(save(cooker, colour));
            }
        }
        long each = Files.size(new BlobStore(cache).file(versions.getFirst()));
        assertThat(blobs()).hasSize(4);

        cook(2 * each);
        assertThat(blobs()).containsExactlyInAnyOrder(versions.get(0), versions.get(4));

        TestFiles.write(file("assets/t.png"), "broken");
        cook(0);
        assertThat(blobs()).containsExactly(versions.get(4));

        Files.delete(file("assets/t.png"));
        cook(0);
        assertThat(blobs()).isEmpty();
    }

    @Test
    void nothingIsEvictedWhileAnotherCookerIsOpen() throws Exception {
        try (Cooker editor = open(Long.MAX_VALUE)) {
            Hash shown = save(editor, 1);
            TestFiles.write(file("assets/t.png"), swatch(2));
            cook(0);

            assertThat(blobs()).hasSize(2).contains(shown);
        }
        assertThat(cook(0).cooked()).as("the editor kept the other's result").isZero();
        assertThat(blobs()).hasSize(1);
    }

    @Test
    void theCapComesFromTheProjectsSettings() {
        String settings = "version = 1\nname = 'a'\nstartLevel = 'a'\n";
        TestFiles.write(file("sandtable.toml"), settings);
        assertThat(Project.open(tree.root()).settings().cache().maxBytes()).isEqualTo(4L << 30);

        TestFiles.write(file("sandtable.toml"), settings + "[cache]\nmaxMegabytes = 3");
        assertThat(Project.open(tree.root()).settings().cache().maxBytes()).isEqualTo(3L << 20);
    }

    @Test
    void settingsLoadInUtf16WithWindowsLineEndsAndAnUnchangedCookReadsNothing() throws InterruptedException {
        TestFiles.write(file("assets/t.png"), swatch(1));
        TestFiles.write(file("assets/t.png.toml"), "# Größe\r\nflipGreen = true\r\n".getBytes(UTF_16));
        // The stamp of a file that was written a moment ago is not trusted.
        Thread.sleep(50);

        CookResult cold = cook(Long.MAX_VALUE);

        assertThat(cold.failed()).isEmpty();
        assertThat(cold.read()).isEqualTo(2);
        assertThat(cook(Long.MAX_VALUE).read()).isZero();
    }

    @Test
    @Tag("slow")
    void aCookerKilledAtAnyMomentOrDamageToAnyFileLeavesTheNextCookRight() throws Exception {
        var random = new Random(11);
        for (int i = 0; i < 6; i++) {
            TestFiles.write(file("assets/" + i + ".png"), swatch(i));
            TestFiles.write(file("assets/" + i + ".gltf"), TestGltf.textured(i + ".png"));
        }
        CookResult clean = cook(Long.MAX_VALUE);
        for (int round = 0; round < 4; round++) {
            cache = folder.resolve("killed" + round);
            killACookerAfter(random.nextInt(12));
            TestFiles.write(cache.resolve("blobs/00/1f.tmp"), "half a blob");
            TestFiles.write(cache.resolve("2e.tmp"), "half an index");
            assertIsWhole(clean);
            assertThat(filesUnder(cache)).noneMatch(left -> left.toString().endsWith(".tmp"));

            for (Path victim : filesUnder(cache)) {
                byte[] bytes = Files.readAllBytes(victim);
                if (bytes.length > 0 && random.nextBoolean()) {
                    Files.write(victim, damage(bytes, random));
                }
            }
            assertIsWhole(clean);
        }
    }

    private void assertIsWhole(CookResult clean) {
        CookResult next = cook(Long.MAX_VALUE);
        assertThat(next.digest()).isEqualTo(clean.digest());
        assertThat(next.assets().entries().values()).allMatch(new BlobStore(cache)::isWhole);
    }

    private void killACookerAfter(int jobs) throws IOException, InterruptedException {
        Process cooker = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        OtherCooker.class.getName(),
                        tree.root().toString(),
                        tree.engineShaders().toString(),
                        cache.toString())
                .start();
        int done = 0;
        while (done >= 0 && done <= jobs) {
            done = cooker.getInputStream().read();
        }
        List<ProcessHandle> children = cooker.children().toList();
        cooker.destroyForcibly().waitFor();
        children.forEach(child -> child.onExit().join());
    }

    @Test
    void damagedIndexesAndMessagesAreReadOrRefusedAndNothingElse() throws IOException {
        var read = new Outcome.Read(PICTURE.path(), Hash.of("source"));
        var outcome = new Outcome(
                PICTURE, "texture 1", List.of(read), Hash.of("blob"), List.of(PICTURE), List.of("odd"), null, true);
        byte[] index = new IndexFile(
                        List.of(new IndexFile.Remembered(outcome, 5)),
                        Map.of(PICTURE.path(), new IndexFile.Known(Stamp.UNKNOWN, Hash.of("source"))),
                        Map.of(Hash.of("blob"), Stamp.UNKNOWN))
                .toBytes();
        var pipe = new ByteArrayOutputStream();
        new Message.Done(outcome).send(new DataOutputStream(pipe));
        assertThat(IndexFile.parse(index).entries()).hasSize(1);

        var random = new Random(3);
        int refused = 0;
        for (int round = 0; round < 5000; round++) {
            // A true checksum lets the damage reach the parser.
            for (var entry :
                    IndexFile.parse(IndexFile.seal(damage(index, random))).entries()) {
                assertThat(entry.outcome().blob().hex()).matches("\\p{XDigit}{64}");
            }
            try {
                Message.receive(new DataInputStream(new ByteArrayInputStream(damage(pipe.toByteArray(), random))));
            } catch (IOException _) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1000, 4999);
    }

    private static byte[] damage(byte[] whole, Random random) {
        byte[] bytes = Arrays.copyOf(whole, random.nextInt(4) == 0 ? 4 + random.nextInt(whole.length) : whole.length);
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            bytes[random.nextInt(bytes.length)] ^= (byte) (1 + random.nextInt(255));
        }
        return bytes;
    }
}
