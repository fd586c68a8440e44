package dev.sandtable.watch;

import static dev.sandtable.importer.TestFiles.swatch;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Usage;
import dev.sandtable.cook.AssetFiles;
import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.Cooker;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.importer.TestFiles;
import dev.sandtable.importer.TestGltf;
import dev.sandtable.project.CacheSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatcherTest implements Watcher.Listener {
    private static final AssetKey PICTURE = key("assets/t.png");

    @TempDir
    Path folder;

    private final BlockingQueue<CookResult> rounds = new LinkedBlockingQueue<>();
    private final List<Assets> snapshots = new CopyOnWriteArrayList<>();
    private volatile List<AssetKey> files = List.of();
    private SourceTree tree;
    private Watcher watcher;

    @Override
    public void assets(Assets assets) {
        snapshots.add(assets);
    }

    @Override
    public void files(List<AssetKey> now) {
        files = now;
    }

    @Override
    public void round(CookResult result) {
        rounds.add(result);
    }

    @BeforeEach
    void makeATree() throws IOException {
        tree = new SourceTree(
                Files.createDirectory(folder.resolve("game")), Files.createDirectory(folder.resolve("engine")));
    }

    @AfterEach
    void stop() {
        if (watcher != null) {
            watcher.close();
        }
    }

    private static AssetKey key(String path) {
        return AssetFiles.keyOf(new AssetPath(path)).orElseThrow();
    }

    private Path file(String path) {
        return tree.root().resolve(path);
    }

    private CookResult start() throws InterruptedException {
        watcher = new Watcher(tree, file(".sandtable/cache"), CacheSettings.DEFAULT, List.of(), this);
        return until(_ -> true);
    }

    private CookResult until(Predicate<CookResult> reached) throws InterruptedException {
        while (true) {
            CookResult round = rounds.poll(1, TimeUnit.MINUTES);
            assertThat(round).as("another round").isNotNull();
            if (reached.test(round)) {
                return round;
            }
        }
    }

    private static int blue(Assets assets, AssetKey key) {
        return assets.texture(key).map(texture -> texture.decode(0)[2] & 255).orElse(-1);
    }

    private List<Integer> shownBlues() {
        return snapshots.stream().map(assets -> blue(assets, PICTURE)).toList();
    }

    @Test
    void eachWayOfSavingGivesOneReloadAndLeftoversAreIgnored() throws Exception {
        Path picture = TestFiles.write(file("assets/t.png"), swatch(0));
        start();
        for (int save = 1; save <= 4; save++) {
            int blue = save;
            byte[] next = swatch(blue);
            Files.copy(picture, file("assets/t.png~"), REPLACE_EXISTING);
            if (save % 2 == 0) {
                Files.delete(picture);
                Files.write(picture, next);
            } else {
                Files.move(Files.write(file("assets/.t.tmp.png"), next), picture, REPLACE_EXISTING);
            }
            until(round -> blue(round.assets(), PICTURE) == blue);
        }

        assertThat(shownBlues()).containsExactly(0, 1, 2, 3, 4);
        assertThat(files).containsExactly(PICTURE);
    }

    @Test
    void aLargePictureShowsADraftFirstThatNoResultHolds() throws Exception {
        TestFiles.write(file("assets/t.png"), swatch(1));
        start();
        TestFiles.write(file("assets/t.png"), TestFiles.picture("png", 1024, 1024, (x, y) -> 0xff000000 | (x * y)));
        CookResult saved = until(round -> round.cooked() == 1 && round.failed().isEmpty());

        assertThat(snapshots)
                .extracting(assets -> assets.texture(PICTURE).orElseThrow().width())
                .endsWith(128, 1024);
        assertThat(saved.assets().texture(PICTURE).orElseThrow().width()).isEqualTo(1024);
    }

    @Test
    void aHalfWrittenFileKeepsTheLastGoodVersionUntilItIsWhole() throws Exception {
        Path picture = TestFiles.write(file("assets/t.png"), swatch(1));
        start();
        byte[] next = swatch(2);

        Files.write(picture, Arrays.copyOf(next, 40));
        until(round -> round.failed().toString().contains("cut short"));
        Files.write(picture, Arrays.copyOfRange(next, 40, next.length), StandardOpenOption.APPEND);
        until(round -> round.failed().isEmpty());

        assertThat(shownBlues()).containsExactly(1, 2);
    }

    @Test
    void brokenAndMissingFilesAppearOnceMendedAndDeletedOnesGo() throws Exception {
        Path model = TestFiles.write(file("assets/m.gltf"), "{");
        assertThat(start().failed()).singleElement().asString().contains("assets/m.gltf");

        TestFiles.write(model, TestGltf.textured("../maps/far.png"));
        until(round -> round.failed().toString().contains("maps/far.png"));
        TestFiles.write(file("maps/far.png"), swatch(9));
        assertThat(blue(until(round -> round.failed().isEmpty()).assets(), key("maps/far.png")))
                .isEqualTo(9);

        Files.delete(model);
        assertThat(until(round -> round.assets().entries().isEmpty()).failed()).isEmpty();
        assertThat(files).isEmpty();
    }

    @Test
    void aSkinnedModelSwapsForOneWithOtherCounts() throws Exception {
        Path samples = TestFiles.corpus().resolve("gltf/khronos");
        AssetKey key = key("assets/m.glb");
        TestFiles.write(
                file("assets/m.glb"), TestFiles.read(samples.resolve("RiggedFigure/glTF-Binary/RiggedFigure.glb")));
        Assets before = start().assets();

        TestFiles.write(file("assets/m.glb"), TestFiles.read(samples.resolve("Fox/glTF-Binary/Fox.glb")));
        Assets after =
                until(round -> round.failed().isEmpty() && round.cooked() > 0).assets();

        assertThat(before.model(key).orElseThrow().skins().getFirst().joints()).hasSize(19);
        assertThat(after.model(key).orElseThrow().skins().getFirst().joints()).hasSize(24);
    }

    @Test
    void bothShaderFoldersAreWatchedAndWantedKeysAreCooked() throws Exception {
        String shader = "#version 450\nvoid main() { gl_Position = vec4(%s); }";
        TestFiles.write(tree.engineShaders().resolve("a.vert"), shader.formatted("1"));
        TestFiles.write(file("assets/t.png"), swatch(0));
        start();

        TestFiles.write(tree.engineShaders().resolve("a.vert"), shader.formatted("oops"));
        until(round -> round.failed().toString().contains("shaders/a.vert:2"));
        TestFiles.write(file("shaders/a.vert"), shader.formatted("2"));
        until(round -> round.failed().isEmpty());
        var normal = new AssetKey(PICTURE.path(), Usage.NORMAL);
        watcher.want(List.of(normal));

        assertThat(until(round -> round.assets().hash(normal).isPresent())
                        .assets()
                        .entries())
                .hasSize(3);
    }

    @Test
    @Tag("slow")
    void afterAThousandChangesARenameAndARescanTheResultEqualsACleanCook() throws Exception {
        TestFiles.write(file("assets/Props/deep/t.png"), swatch(1));
        TestFiles.write(file("assets/m.gltf"), TestGltf.textured("Props/deep/t.png"));
        start();

        byte[][] pictures = {swatch(2), swatch(3)};
        for (int i = 0; i < 1000; i++) {
            TestFiles.write(file("assets/Props/" + i % 3 + "/" + i + ".png"), pictures[i % 2]);
        }
        Files.move(file("assets/Props"), file("assets/props"));
        until(round -> round.assets().entries().size() == 1002 && round.failed().size() == 1);
        TestFiles.write(file("assets/props/deep/t.png"), swatch(4));
        until(round -> blue(round.assets(), key("assets/props/deep/t.png")) == 4);
        // A new link to a folder takes the same path as an overflow: the watch starts afresh.
        Path outside = TestFiles.write(folder.resolve("outside/t.png"), swatch(5));
        Files.createSymbolicLink(file("assets/linked"), outside.getParent());
        until(round -> blue(round.assets(), key("assets/linked/t.png")) == 5);
        TestFiles.write(outside, swatch(6));
        CookResult last = until(round -> blue(round.assets(), key("assets/linked/t.png")) == 6);

        try (var cooker = new Cooker(tree, folder.resolve("clean"))) {
            CookResult clean = cooker.cookAll(Cooker.Progress.NONE);
            assertThat(last.digest()).isEqualTo(clean.digest());
            assertThat(last.assets().entries()).isEqualTo(clean.assets().entries());
        }
    }

    @Test
    void anOverflowOfTheQueueIsReported() throws Exception {
        var flooded = new CompletableFuture<Void>();
        var lost = new CountDownLatch(1);
        try (var _ = new FileEvents(tree, _ -> flooded.join(), lost::countDown)) {
            for (int i = 0; i < 3000; i++) {
                Files.createFile(file(i + ".txt"));
            }
            flooded.complete(null);

            assertThat(lost.await(1, TimeUnit.MINUTES)).isTrue();
        }
    }
}
