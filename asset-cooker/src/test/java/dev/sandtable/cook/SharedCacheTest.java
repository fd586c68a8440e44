package dev.sandtable.cook;

import static dev.sandtable.importer.TestFiles.swatch;
import static dev.sandtable.importer.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Usage;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.farm.Servers;
import dev.sandtable.importer.TestFiles;
import dev.sandtable.importer.TestGltf;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import dev.sandtable.project.StoreSettings;
import dev.sandtable.store.Inventory;
import dev.sandtable.store.SharedStore;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class SharedCacheTest {
    private static final AssetKey PICTURE = new AssetKey(new AssetPath("assets/t.png"), Usage.COLOUR);
    private static final Duration AGES = Duration.ofHours(1);

    @TempDir
    Path folder;

    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private Runnable stopListening;
    private StoreSettings store;
    private SharedCache.Timing timing = new SharedCache.Timing(AGES, Duration.ZERO);

    @BeforeEach
    void makeAStore() throws IOException {
        store = new StoreSettings(Files.createDirectory(folder.resolve("store")).toString(), "", "", true);
        stopListening = Log.listen(entry -> warnings.add(entry.text()));
    }

    @AfterEach
    void stopListening() {
        stopListening.run();
    }

    private Path clone(String name) {
        Path root = folder.resolve(name);
        write(root.resolve("assets/t.png"), swatch(0x112233));
        write(root.resolve("assets/m.gltf"), TestGltf.textured("t.png"));
        return root;
    }

    private Cooker open(Path root, Sharing sharing) {
        var tree = new SourceTree(root, folder.resolve("engine"));
        return new Cooker(
                tree,
                new IncrementalCook(
                        tree,
                        root.resolve(".cache"),
                        Long.MAX_VALUE,
                        ImporterProcess.Options.STANDARD,
                        sharing,
                        timing));
    }

    private CookResult cook(Path root, Sharing sharing) {
        try (Cooker cooker = open(root, sharing)) {
            return round(cooker);
        }
    }

    private static CookResult round(Cooker cooker) {
        return cooker.cookAll(Cooker.Progress.NONE).withStore(cooker.flush());
    }

    private Sharing writer() {
        return Sharing.of(store);
    }

    private Sharing reader() {
        return writer().readOnly();
    }

    private List<Path> stored() throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("store"))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private List<Path> entries() throws IOException {
        return stored().stream()
                .filter(file -> file.startsWith(folder.resolve("store/cooked")))
                .toList();
    }

    @Test
    void aFreshCloneCooksNothingFromARealBucket() throws Exception {
        store = Servers.newStore();
        CookResult first = cook(clone("ci"), writer());
        CookResult second = cook(clone("artist"), reader());

        assertThat(first.store().misses()).isEqualTo(2);
        assertThat(first.store().uploads()).isEqualTo(2);
        assertThat(second.cooked()).isZero();
        assertThat(second.digest()).isEqualTo(first.digest());
        assertThat(second.store())
                .isEqualTo(new StoreStats(
                        store.location(), 2, 0, 0, 0, first.store().bytesUp(), 0, ""));
        Hash blob = second.assets().hash(PICTURE).orElseThrow();
        assertThat(second.assets().blob(blob)).isEqualTo(first.assets().blob(blob));
        assertThat(warnings).isEmpty();
    }

    @Test
    void aWarmLocalCacheFillsTheStoreOnceAndAReaderNeverWrites() throws IOException {
        Path root = clone("ci");
        cook(root, reader());
        assertThat(stored()).isEmpty();

        assertThat(cook(root, writer()).store().uploads()).isEqualTo(2);
        assertThat(cook(clone("artist"), reader()).cooked()).isZero();

        Files.move(folder.resolve("store"), folder.resolve("unmounted"));
        assertThat(cook(root, writer()).store().trouble())
                .as("an unchanged cook asks nothing")
                .isEmpty();
    }

    @Test
    @Tag("slow")
    void eachVersionOfAnIncludedFileOrOfTheSettingsHasItsOwnEntry() throws IOException {
        Path root = shaded("ci", "1.0");
        Hash one = cook(root, writer()).digest();
        Hash two = cook(shaded("ci", "0.5"), writer()).digest();
        write(root.resolve("assets/m.gltf.toml"), "scale = 2\n");
        Hash three = cook(root, writer()).digest();
        Path scaled = shaded("c", "0.5");
        Files.copy(root.resolve("assets/m.gltf.toml"), scaled.resolve("assets/m.gltf.toml"));

        List<CookResult> clones = Stream.of(shaded("a", "1.0"), shaded("b", "0.5"), scaled)
                .map(clone -> cook(clone, reader()))
                .toList();

        assertThat(clones)
                .extracting(CookResult::digest)
                .containsExactly(one, two, three)
                .doesNotHaveDuplicates();
        assertThat(clones)
                .allMatch(result -> result.cooked() == 0 && result.failed().isEmpty());
        assertThat(cook(shaded("d", "0.25"), reader()).cooked()).isEqualTo(1);
    }

    private Path shaded(String name, String value) {
        Path root = clone(name);
        write(root.resolve("shaders/v.glsl"), "const float V = " + value + ";\n");
        write(
                root.resolve("shaders/s.frag"),
                "#version 450\n#include \"v.glsl\"\nlayout(location=0) out vec4 c;\nvoid main() { c = vec4(V); }\n");
        return root;
    }

    @Test
    @Tag("slow")
    void aDamagedEntryIsReportedCookedAgainAndMendedByAWriter() throws IOException {
        Hash digest = cook(clone("ci"), writer()).digest();
        List<Path> entries = entries();
        byte[] first = TestFiles.read(entries.getFirst());
        write(entries.getLast(), first);
        write(entries.getFirst(), Arrays.copyOf(first, first.length - 1));

        CookResult read = cook(clone("artist"), reader());
        assertThat(read.digest()).isEqualTo(digest);
        assertThat(read.cooked()).isEqualTo(2);
        assertThat(read.store().damaged()).isEqualTo(2);
        assertThat(warnings).hasSize(2).allMatch(text -> text.contains("is damaged"));

        assertThat(cook(clone("ci2"), writer()).store().uploads()).isEqualTo(2);
        assertThat(entries.getFirst()).hasBinaryContent(first);
        assertThat(cook(clone("later"), reader()).cooked()).isZero();
    }

    @Test
    void noChangedByteOrLengthPassesForAnEntryNorAPathOutsideTheProject() {
        byte[] blob = {1, 2, 3};
        Hash name = Hash.of("name");
        var source = new Outcome.Read(PICTURE.path(), Hash.of("source"));
        byte[] good = sealed(name, blob, List.of(source), List.of());
        assertThat(SharedEntry.open(good, name, PICTURE).orElseThrow().blob()).isEqualTo(blob);

        for (int i = 0; i < good.length; i++) {
            byte[] flipped = good.clone();
            flipped[i] ^= (byte) 0x80;
            assertThat(SharedEntry.open(flipped, name, PICTURE)).isEmpty();
            assertThat(SharedEntry.open(Arrays.copyOf(good, i), name, PICTURE)).isEmpty();
        }
        assertThat(SharedEntry.open(good, Hash.of("other"), PICTURE)).isEmpty();
        assertThat(SharedEntry.open(good, name, new AssetKey(PICTURE.path(), Usage.DATA)))
                .isEmpty();
        assertThat(List.of(
                        sealed(name, blob, List.of(), List.of()),
                        sealed(name, blob, List.of(source), List.of(PICTURE)),
                        sealed(name, blob, List.of(source, new Outcome.Read(new AssetPath("..\\x"), null)), List.of()),
                        sealed(name, blob, List.of(source, new Outcome.Read(new AssetPath("C:/x"), null)), List.of())))
                .allMatch(bytes -> SharedEntry.open(bytes, name, PICTURE).isEmpty());
    }

    private static byte[] sealed(Hash name, byte[] blob, List<Outcome.Read> reads, List<AssetKey> needs) {
        var outcome =
                new Outcome(PICTURE, Importers.version(PICTURE), reads, Hash.of(blob), needs, List.of(), null, true);
        return new SharedEntry(outcome, blob).seal(name);
    }

    @Test
    void anAbsentStoreCostsOneWarningAndIsTriedAgainLater() throws Exception {
        Files.delete(folder.resolve("store"));
        try (Cooker cooker = open(clone("editor"), writer())) {
            assertThat(round(cooker).cooked()).isEqualTo(2);
            assertThat(round(cooker).store().trouble()).contains("there is no such folder");
            assertThat(folder.resolve("store")).doesNotExist();

            Files.createDirectory(folder.resolve("store"));
            while (round(cooker).store().uploads() < 2) {
                Thread.sleep(10);
            }
            assertThat(cooker.flush().trouble()).isEmpty();
        }
        assertThat(warnings).hasSize(1);
    }

    @Test
    @Tag("slow")
    void aStoreThatTakesNoUploadsIsStillRead() throws IOException {
        Path root = clone("ci");
        write(folder.resolve("store/cooked-uses"), "in the way");
        assertThat(cook(root, writer()).store().trouble()).contains("takes no uploads");
        assertThat(warnings).hasSize(1);
        assertThat(cook(clone("other"), writer()).cooked()).isZero();
    }

    @Test
    @Tag("slow")
    void aServerThatNeverAnswersCostsOneWarningAndDelaysNoSave() throws Exception {
        Servers.newStore();
        try (var silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            store = new StoreSettings("s3://bucket", "http://127.0.0.1:" + silent.getLocalPort(), "", true);
            Path root = clone("editor");
            cook(root, Sharing.NONE);
            try (Cooker cooker = open(root, writer())) {
                Hash before = cooker.cookAll(Cooker.Progress.NONE).digest();
                write(root.resolve("assets/t.png"), swatch(0x445566));
                IncrementalCook steps = cooker.steps();
                steps.changed(PICTURE.path());
                while (steps.remaining() > 0) {
                    steps.advance();
                }
                CookResult saved = steps.endRound();
                assertThat(saved.digest()).isNotEqualTo(before);
                assertThat(saved.store().trouble())
                        .as("it has not even given up yet")
                        .isEmpty();
            }

            timing = new SharedCache.Timing(Duration.ofMillis(300), AGES);
            assertThat(cook(clone("fresh"), writer()).cooked()).isEqualTo(2);
            assertThat(warnings).singleElement().asString().contains("is not used", "does not answer");
            assertThat(cook(root, writer()).store().trouble()).contains("takes no uploads", "does not answer");
        }
    }

    @Test
    void patienceRunsOutOnAStoreThatAnswersButSlowly() throws InterruptedException {
        var patience = new StoreAllowance(Duration.ofMillis(150));
        int answers = 0;
        for (; answers < 20 && !patience.hasRunOut(); answers++) {
            patience.answered();
            Thread.sleep(100);
        }
        assertThat(answers).isLessThan(20);
        patience.moved(4 << 20);
        assertThat(patience.hasRunOut()).isFalse();
    }

    @Test
    @Tag("slow")
    void anUntrustedProjectsStoreIsLeftAloneUntilItIsTrusted() throws IOException {
        var trusted = new AtomicBoolean();
        try (Cooker cooker = open(clone("editor"), new Sharing(store, trusted::get))) {
            assertThat(round(cooker).store().misses()).isZero();
            assertThat(stored()).isEmpty();
            assertThat(warnings).singleElement().asString().contains("not trusted");
            trusted.set(true);
            assertThat(round(cooker).store().uploads()).isEqualTo(2);
        }
    }

    @Test
    void onlyAStoreThatTheMachineNamesInFullNeedsNoTrust() {
        Project project = Project.open(write(folder.resolve("foreign/sandtable.toml"), """
                version = 1
                name = "Foreign"
                startLevel = "start"
                [store]
                location = "s3://theirs"
                endpoint = "http://127.0.0.1:9"
                """));
        assertThat(Stream.of(
                                Map.<String, String>of(),
                                Map.of("SANDTABLE_STORE", "s3://mine"),
                                Map.of("AWS_ENDPOINT_URL", "http://127.0.0.1:8"),
                                Map.of("SANDTABLE_STORE", "s3://mine", "AWS_ENDPOINT_URL", "http://127.0.0.1:8"),
                                Map.of("SANDTABLE_STORE", folder.toString()))
                        .map(environment -> Sharing.ifTrusted(project, environment)
                                .allowed()
                                .getAsBoolean()))
                .containsExactly(false, false, false, true, true);
    }

    @Test
    @Tag("slow")
    void anOldEntryThatAWriterStillUsesSurvivesAPrune() throws IOException {
        Path root = clone("ci");
        write(root.resolve("assets/gone.png"), swatch(1));
        cook(root, writer());
        for (Path file : stored()) {
            Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Duration.ofDays(90))));
        }
        cook(clone("ci2"), writer());

        try (SharedStore open = SharedStore.open(store, folder)) {
            open.delete(Inventory.of(open).surplus(Instant.now(), Duration.ofDays(30), Long.MAX_VALUE).stream()
                    .map(SharedStore.Entry::name)
                    .toList());
        }

        assertThat(entries()).hasSize(2);
        assertThat(cook(clone("artist"), reader()).cooked()).isZero();
    }

    @Test
    @Tag("slow")
    void theSamplesEntriesAreTheSameBytesFromAnyFolder() throws IOException {
        var stores = new ArrayList<Map<Path, Hash>>();
        for (String name : List.of("one", "another place")) {
            Path root = folder.resolve(name);
            FileUtils.copyDirectory(
                    Installation.sample().resolve("assets").toFile(),
                    root.resolve("assets").toFile());
            CookResult result = cook(root, writer());
            assertThat(result.store().uploads()).isEqualTo(result.cooked()).isPositive();
            var held = new HashMap<Path, Hash>();
            for (Path file : stored()) {
                held.put(file, Hash.of(TestFiles.read(file)));
                Files.delete(file);
            }
            stores.add(held);
        }
        assertThat(stores.getFirst()).isEqualTo(stores.getLast());
    }
}
