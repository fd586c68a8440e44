package dev.sandtable.cook;

import static dev.sandtable.importer.TestFiles.swatch;
import static dev.sandtable.importer.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Usage;
import dev.sandtable.core.FileTree;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.importer.TestFiles;
import dev.sandtable.project.Project;
import dev.sandtable.project.StoreSettings;
import dev.sandtable.store.SharedStore;
import dev.sandtable.store.Vault;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A client and a worker with a folder between them, and this test in Temporal's place. */
@Timeout(180)
class RemoteCookTest {
    private static final Cooker.Progress QUIET = Cooker.Progress.NONE;

    @TempDir
    static Path workerFolder;

    private static Path storeFolder;
    private static Vault vault;
    private static BatchCooker worker;

    @TempDir
    Path root;

    private int jobsBefore;

    @BeforeAll
    static void startWorker() throws IOException {
        storeFolder = Files.createDirectory(workerFolder.resolve("store"));
        vault = new Vault(SharedStore.open(new StoreSettings("store", "", "", false), workerFolder));
        worker = new BatchCooker(vault, workerFolder, TalliedImporter.class);
    }

    @AfterAll
    static void stopWorker() {
        worker.close();
        assertThat(workerFolder.toFile().list()).containsExactly("store");
    }

    @BeforeEach
    void cookTheEnginesShaders() throws IOException {
        write(root.resolve("sandtable.toml"), "version = 1\nname = \"Remote\"\nstartLevel = \"none\"\n");
        local();
        jobsBefore = jobs().size();
    }

    @Test
    void eachJobRunsOnceInOneJvmAndGivesWhatALocalCookDoes() throws Exception {
        try (Stream<Path> files = Files.list(TestFiles.corpus().resolve("art/medieval/decoration/props"))) {
            for (Path file : files.sorted()
                    .filter(file -> file.toString().matches(".*/(barrel[.].*|.*png)"))
                    .toList()) {
                write(root.resolve("assets/" + file.getFileName()), TestFiles.read(file));
            }
        }
        write(root.resolve("assets/bad.png"), "no picture");
        write(root.resolve("assets/tuned.png"), swatch(1));
        write(root.resolve("assets/tuned.png.toml"), "noSuchSetting = 1");
        write(root.resolve("assets/parts/tint.glsl"), "const vec4 TINT = vec4(1);\n");
        write(
                root.resolve("assets/own.frag"),
                "#version 450\n#include \"parts/tint.glsl\"\nlayout(location = 0) out vec4 c;\nvoid main() { c = TINT; }\n");

        CookResult remote = remote();

        assertThat(remote.failed())
                .extracting(Problem::file)
                .containsExactly("assets/bad.png", "assets/tuned.png.toml");
        assertThat(keysRun())
                .hasSize(remote.cooked() + 2)
                .doesNotHaveDuplicates()
                .contains("assets/barrel.gltf as model");
        assertThat(jobs().stream().map(job -> job[1]).distinct()).hasSize(1);
        assertThat(scratch().toFile().list()).containsExactlyInAnyOrder("users", "importer.log", "importer.jit");
        CookResult again = remote();
        assertThat(again.cooked()).isZero();
        assertThat(again.failures()).isEqualTo(remote.failures());
        assertThat(keysRun()).doesNotHaveDuplicates();
        assertLikeAColdLocalCook(remote);
    }

    @Test
    void aResultForAFileThatHasChangedSinceIsDroppedAndOneThatComesTwiceCountsOnce() throws Exception {
        write(root.resolve("assets/edited.png"), swatch(2));
        write(root.resolve("assets/same.png"), swatch(3));
        try (RemoteCook cook = open()) {
            assertThat(cook.hasJobs(QUIET)).isTrue();
            Hash result = vault.put(worker.cook(cook.plan(10, QUIET).getFirst()));
            write(root.resolve("assets/edited.png"), swatch(4));
            write(root.resolve("assets/edited.png.toml"), "");
            cook.take(result, QUIET);
            cook.take(result, QUIET);
            CookResult remote = drive(cook);
            assertThat(remote.cooked()).isEqualTo(2);
            assertThat(keysRun()).containsExactlyInAnyOrder(colour("edited"), colour("edited"), colour("same"));
            assertLikeAColdLocalCook(remote);
        }
    }

    @Test
    void onlyLargeSourcesThatTheStoreLacksAreSentAndADamagedOneIsMended() throws Exception {
        Path kept = storeFolder.resolve(Vault.nameOf(vault.put(padded(5))));
        Files.setLastModifiedTime(kept, FileTime.fromMillis(0));
        Path damaged = write(storeFolder.resolve(Vault.nameOf(Hash.of(padded(6)))), "rot");
        write(root.resolve("assets/kept.png"), padded(5));
        write(root.resolve("assets/damaged.png"), padded(6));

        CookResult remote = remote();

        assertThat(remote.failed()).isEmpty();
        assertThat(remote.cooked()).isEqualTo(2);
        assertThat(Files.getLastModifiedTime(kept).toMillis()).isZero();
        assertThat(damaged).hasBinaryContent(padded(6));
    }

    @Test
    void withWriteAllowedTheWorkerFilesAResultAndTheClientDoesNotSendItBack() throws Exception {
        Files.writeString(
                root.resolve("sandtable.toml"),
                "store = { location = '%s', write = true }\n".formatted(storeFolder),
                StandardOpenOption.APPEND);
        remote();
        write(root.resolve("assets/shared.png"), swatch(8));

        CookResult remote = remote();
        FileTree.discard(root.resolve(".sandtable"));
        CookResult clone = remote();

        assertThat(remote.cooked()).isEqualTo(1);
        assertThat(remote.store().uploads()).isZero();
        assertThat(clone.cooked()).isZero();
        assertThat(clone.digest()).isEqualTo(remote.digest());
        assertThat(keysRun()).containsExactly(colour("shared"));
    }

    @Test
    void whatAWorkerLacksOrDiesOfIsCookedHereAndCostsNoOtherAsset() throws Exception {
        for (String name : List.of("crash", "fine", "lack", "other")) {
            write(root.resolve("assets/" + name + ".png"), swatch(name.hashCode()));
        }
        var warnings = new CopyOnWriteArrayList<String>();
        Runnable stop = Log.listen(entry -> warnings.add(entry.text()));
        try {
            CookResult remote = remote();
            assertThat(remote.failed()).isEmpty();
            assertThat(remote.cooked()).isEqualTo(4);
        } finally {
            stop.run();
        }
        assertThat(warnings.stream().filter(text -> text.contains("cooked here")))
                .satisfiesExactly(
                        text -> assertThat(text).contains("crash.png", "crashed"),
                        text -> assertThat(text).contains("lack.png", "its tool is not installed"));
    }

    @Test
    void noPathOfABatchNamesAFileOnTheWorker() throws Exception {
        var path = new AssetPath("C:/..\\..\\" + "long".repeat(100) + ".png");
        var source = new Batch.Source(path, vault.put(swatch(7)), 0);
        var batch = new Batch(List.of(new AssetKey(path, Usage.COLOUR)), List.of(source), List.of(), false);

        Outcome outcome = Delivery.parse(worker.cook(vault.put(batch.toBytes())))
                .getFirst()
                .outcome();

        assertThat(outcome.blob()).isNotNull();
        assertThat(BatchImporterMain.fileOf(root, path)).hasParentRaw(root);
    }

    @Test
    void theScratchOfAKilledWorkerIsRemovedAndThatOfALiveOneKept() throws IOException {
        Path dead = root.resolve("sandtable-cooking-dead");
        write(dead.resolve("users/" + ProcessHandle.current().pid() + "-1-1"), "");
        write(dead.resolve("sources/a"), "left");
        try (var live = new Scratch(root);
                var _ = new Scratch(root)) {
            assertThat(dead).doesNotExist();
            assertThat(live.folder).isDirectory();
        }
    }

    @ParameterizedTest
    @CsvSource({"100000, 1000, 700", "100000, 50000000, 700", "2000, 1000, 60", "20, 20000000, 20"})
    void batchesAreCutByCountAndByBytesAndNeverTooMany(int jobs, long bytes, int fewest) {
        List<AssetKey> keys = IntStream.range(0, jobs)
                .mapToObj(i -> new AssetKey(new AssetPath("assets/" + i), Usage.COLOUR))
                .toList();
        List<BatchPlanner.Share> batches = BatchPlanner.cut(
                keys, keys.stream().map(key -> Set.of(key.path())).toList(), _ -> bytes, 1500);

        assertThat(batches)
                .hasSizeBetween(fewest, 1500)
                .allMatch(batch -> batch.paths().size() == batch.keys().size());
        assertThat(batches.stream().flatMap(batch -> batch.keys().stream()).toList())
                .isEqualTo(keys);
    }

    /** A small picture in a file of 2 MiB. */
    private static byte[] padded(int rgb) {
        return Arrays.copyOf(swatch(rgb), 2 << 20);
    }

    private RemoteCook open() {
        return new RemoteCook(Project.open(root), vault);
    }

    private CookResult remote() throws Exception {
        try (RemoteCook cook = open()) {
            return drive(cook);
        }
    }

    private static CookResult drive(RemoteCook cook) throws Exception {
        while (cook.hasJobs(QUIET)) {
            for (Hash batch : cook.plan(10, QUIET)) {
                cook.take(vault.put(worker.cook(batch)), QUIET);
            }
        }
        return cook.finish(QUIET);
    }

    private CookResult local() {
        try (Cooker cooker = Cooker.open(Project.open(root))) {
            return cooker.cookAll(QUIET);
        }
    }

    private void assertLikeAColdLocalCook(CookResult remote) {
        try (var cooker = new Cooker(SourceTree.of(Project.open(root)), root.resolve(".cold"))) {
            CookResult local = cooker.cookAll(QUIET);
            assertThat(remote.digest()).isEqualTo(local.digest());
            assertThat(remote.failures()).isEqualTo(local.failures());
            assertThat(remote.warnings()).isEqualTo(local.warnings());
        }
    }

    private static String colour(String name) {
        return "assets/" + name + ".png as colour";
    }

    private static Path scratch() {
        return Stream.of(workerFolder.toFile().listFiles())
                .map(File::toPath)
                .max(Comparator.comparing(path -> !path.equals(storeFolder)))
                .orElseThrow();
    }

    /** Those of this test, as the worker's child logged them. */
    private List<String[]> jobs() throws IOException {
        Path log = scratch().resolve("importer.log");
        return (Files.exists(log) ? Files.readAllLines(log) : List.<String>of())
                .stream()
                        .filter(line -> line.startsWith("job "))
                        .skip(jobsBefore)
                        .map(line -> line.split(" ", 3))
                        .toList();
    }

    private List<String> keysRun() throws IOException {
        return jobs().stream().map(job -> job[2]).toList();
    }
}
