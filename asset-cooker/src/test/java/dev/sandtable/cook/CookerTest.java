package dev.sandtable.cook;

import static dev.sandtable.importer.TestFiles.swatch;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Usage;
import dev.sandtable.core.Problem;
import dev.sandtable.importer.TestFiles;
import dev.sandtable.importer.TestGltf;
import dev.sandtable.project.CacheSettings;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CookerTest {
    private static final String SHADER =
            "#version 450\n%s\nlayout(location=0) out vec4 o;\nvoid main() { o = vec4(B); }";

    @TempDir
    Path folder;

    private SourceTree tree;
    private Path cache;

    @BeforeEach
    void makeATree() {
        tree = new SourceTree(folder.resolve("my game"), folder.resolve("engine"));
        cache = folder.resolve("cache");
    }

    private Path file(String path) {
        return tree.root().resolve(path);
    }

    private static AssetKey key(String path) {
        return AssetFiles.keyOf(new AssetPath(path)).orElseThrow();
    }

    private CookResult cook() {
        try (var cooker = new Cooker(tree, cache)) {
            return cooker.cookAll(Cooker.Progress.NONE);
        }
    }

    private CookResult cookWith(Class<?> child, Duration patience) {
        var cook = new IncrementalCook(tree, cache, Long.MAX_VALUE, new ImporterProcess.Options(child, patience));
        try (var cooker = new Cooker(tree, cook)) {
            return cooker.cookAll(Cooker.Progress.NONE);
        }
    }

    @Test
    void aJobThatAnotherCookerFinishesWhileItWaitsIsNotCookedAgain() throws InterruptedException {
        TestFiles.write(file("shaders/a.frag"), SHADER.formatted("#define B 1"));
        try (var waiting = new IncrementalCook(tree, cache, Long.MAX_VALUE, ImporterProcess.Options.STANDARD)) {
            waiting.holdJobs(true);
            waiting.request(key("shaders/a.frag"), false);
            while (!waiting.onlyHeldJobsRemain()) {
                waiting.advance();
            }
            assertThat(cook().cooked()).isEqualTo(1);
            waiting.index().merge();
            waiting.holdJobs(false);
            while (waiting.remaining() > 0) {
                waiting.advance();
            }
            assertThat(waiting.endRound())
                    .extracting(CookResult::cooked, CookResult::cached)
                    .containsExactly(0, 1);
        }
    }

    @Test
    void allOfTheCorpusArtCooksOnceAndThenNeedsNoImporter() throws IOException {
        Path art = TestFiles.corpus().resolve("art");
        try (Stream<Path> files = Files.walk(art)) {
            files.filter(Files::isRegularFile)
                    .forEach(source ->
                            TestFiles.write(file("assets").resolve(art.relativize(source)), TestFiles.read(source)));
        }

        CookResult cold = cook();
        // A class with no main method stands in for the importers, so any job given to it would fail.
        CookResult warm = cookWith(Object.class, Duration.ofMinutes(1));

        assertThat(cold.failed()).isEmpty();
        assertThat(cold.cooked()).isGreaterThan(50);
        assertThat(List.of(warm.cooked(), warm.cached(), warm.digest()))
                .containsExactly(0, cold.cooked(), cold.digest());
    }

    @Test
    void anOlderCopyOfTheSameSizeIsCookedAgain() throws IOException {
        Path shader = TestFiles.write(file("shaders/a.frag"), SHADER.formatted("#define B 1"));
        try (var cooker = new Cooker(tree, cache)) {
            CookResult first = cooker.cookAll(Cooker.Progress.NONE);
            FileTime time = Files.getLastModifiedTime(shader);
            Files.setLastModifiedTime(TestFiles.write(shader, SHADER.formatted("#define B 2")), time);

            assertThat(cooker.cookAll(Cooker.Progress.NONE).digest()).isNotEqualTo(first.digest());
        }
    }

    @Test
    void anIncludeRecooksOnlyItsUsersAndTheProjectOverridesTheEngine() throws IOException {
        TestFiles.write(tree.engineShaders().resolve("user.frag"), SHADER.formatted("#include \"b.glsl\""));
        TestFiles.write(tree.engineShaders().resolve("other.frag"), SHADER.formatted("#define B 1"));
        TestFiles.write(tree.engineShaders().resolve("b.glsl"), "#define B 2");
        try (var cooker = new Cooker(tree, cache)) {
            CookResult engine = cooker.cookAll(Cooker.Progress.NONE);
            TestFiles.write(file("shaders/b.glsl"), "#define B 3");
            CookResult overridden = cooker.cookAll(Cooker.Progress.NONE);
            Files.delete(file("shaders/b.glsl"));
            CookResult back = cooker.cookAll(Cooker.Progress.NONE);

            assertThat(overridden.cooked()).isEqualTo(1);
            assertThat(overridden.assets().changedSince(engine.assets())).containsExactly(AssetKey.shader("user.frag"));
            assertThat(List.of(back.cooked(), back.digest())).containsExactly(0, engine.digest());
        }
    }

    @Test
    void onlyWantedKeysCookAndEqualPicturesShareABlob() {
        String inline = "data:image/png;base64," + Base64.getEncoder().encodeToString(swatch(0x336699));
        TestFiles.write(file("assets/in.gltf"), TestGltf.textured(inline));
        TestFiles.write(file("assets/out.gltf"), TestGltf.textured("T.PNG"));
        TestFiles.write(file("assets/T.PNG"), swatch(0x336699));
        TestFiles.write(file("assets/wrong.gltf"), TestGltf.textured("t.png"));
        TestFiles.write(file("assets/unwanted.png"), "broken");
        try (var cooker = new Cooker(tree, cache)) {
            CookResult result = cooker.cook(
                    List.of(key("assets/in.gltf"), key("assets/out.gltf"), key("assets/wrong.gltf")),
                    Cooker.Progress.NONE);

            assertThat(result.assets().hash(new AssetKey(new AssetPath("assets/in.gltf"), Usage.COLOUR, 0)))
                    .isPresent()
                    .isEqualTo(result.assets().hash(key("assets/T.PNG")));
            assertThat(result.failed())
                    .singleElement()
                    .asString()
                    .contains("assets/t.png", "assets/wrong.gltf uses it");
        }
    }

    @Test
    void settingsBesideAFileApplyAndAMisspeltOneIsNamed() {
        TestFiles.write(file("assets/m.gltf"), TestGltf.textured("t.png"));
        TestFiles.write(file("assets/t.png"), swatch(0));
        TestFiles.write(file("assets/m.gltf.toml"), "scale = 3");
        TestFiles.write(file("assets/t.png.toml"), "\nmaxSise = 4");

        CookResult result = cook();

        assertThat(result.assets()
                        .model(key("assets/m.gltf"))
                        .orElseThrow()
                        .bounds()
                        .width())
                .isEqualTo(3);
        assertThat(result.failed())
                .singleElement()
                .asString()
                .startsWith("assets/t.png.toml:2: ")
                .contains("maxSise");
    }

    @Test
    void aBrokenFileKeepsItsLastGoodVersionAcrossARestart() {
        TestFiles.write(file("assets/t.png"), swatch(1));
        CookResult good = cook();
        TestFiles.write(file("assets/t.png"), "version https://git-lfs.github.com/spec/v1\n");
        CookResult broken = cook();

        assertThat(broken.failed()).singleElement().asString().contains("assets/t.png", "git lfs pull");
        assertThat(broken.assets().entries()).isEqualTo(good.assets().entries());
        assertThat(broken.digest()).isNotEqualTo(good.digest());
    }

    @Test
    void aSavedFileGoesAheadOfAllThatWaits() throws InterruptedException {
        try (var cook = new IncrementalCook(tree, cache, CacheSettings.DEFAULT)) {
            for (int i = 0; i < 200; i++) {
                TestFiles.write(file("assets/" + i + ".png"), swatch(i));
                cook.request(key("assets/" + i + ".png"), true);
            }
            cook.changed(new AssetPath("assets/199.png"));
            while (!cook.isSettled(key("assets/199.png"))) {
                cook.advance();
            }

            assertThat(cook.remaining()).isGreaterThan(50);
        }
    }

    @Test
    void aCrashCostsOneAsset() {
        Stream.of("a", "crash", "z")
                .forEach(name -> TestFiles.write(file("assets/" + name + ".png"), swatch(name.length())));

        CookResult result = cookWith(FaultyImporter.class, Duration.ofMinutes(1));

        assertThat(result.failed()).singleElement().asString().contains("crash.png", "crashed");
        assertThat(result.cooked()).isEqualTo(2);
    }

    @Test
    void aHangIsEndedAndNotRemembered() {
        TestFiles.write(file("assets/hang.png"), swatch(1));

        assertThat(cookWith(FaultyImporter.class, Duration.ofSeconds(1)).failed())
                .extracting(Problem::cause)
                .containsExactly("its importer did not finish in 1 seconds");
        assertThat(cook().cooked()).isEqualTo(1);
    }

    @Test
    void aBusyChildEndsWhenItsParentsPipeCloses() throws Exception {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        FaultyImporter.class.getName(),
                        tree.root().toString(),
                        tree.engineShaders().toString(),
                        cache.toString())
                .start();
        try {
            try (var jobs = new DataOutputStream(child.getOutputStream())) {
                new Message.Job(key("assets/hang.png"), Message.Purpose.RESULT).send(jobs);
            }
            assertThat(child.waitFor(1, TimeUnit.MINUTES)).isTrue();
            assertThat(child.exitValue()).isZero();
        } finally {
            child.destroyForcibly();
        }
    }

    @Test
    void twoCookersAtOnceAndThenADamagedCacheLeaveTheCookRight() throws IOException {
        AssetKey key = key("assets/t.png");
        TestFiles.write(file("assets/t.png"), swatch(0xABCDEF));
        CompletableFuture<CookResult> other = CompletableFuture.supplyAsync(this::cook);
        CookResult clean = cook();
        assertThat(other.join().digest()).isEqualTo(clean.digest());
        Path blob = new BlobStore(cache).file(clean.assets().hash(key).orElseThrow());
        byte[] whole = Files.readAllBytes(blob);

        for (Path victim : List.of(blob, cache.resolve("index"))) {
            byte[] bytes = Files.readAllBytes(victim);
            bytes[bytes.length / 2] ^= 1;
            Files.write(victim, bytes);

            assertThat(cook().digest()).isEqualTo(clean.digest());
            assertThat(blob).hasBinaryContent(whole);
        }
    }

    @Test
    void afterRandomEditsTheResultEqualsACleanCook() throws IOException {
        var random = new Random(5);
        try (var cooker = new Cooker(tree, cache)) {
            for (int step = 1; step <= 90; step++) {
                String suffix = random.nextBoolean() ? ".png" : ".gltf";
                Path target = file("assets/" + random.nextInt(4) + suffix);
                switch (random.nextInt(6)) {
                    case 0 -> Files.deleteIfExists(target);
                    case 1 -> TestFiles.write(target, "broken");
                    case 2 -> {
                        Path other = file("assets/" + random.nextInt(5) + suffix);
                        if (Files.exists(target) && !Files.exists(other)) {
                            Files.move(target, other);
                        }
                    }
                    default -> {
                        if (suffix.equals(".png")) {
                            TestFiles.write(target, swatch(random.nextInt(3)));
                        } else {
                            TestFiles.write(target, TestGltf.textured(random.nextInt(5) + ".png"));
                        }
                    }
                }
                CookResult incremental = cooker.cookAll(Cooker.Progress.NONE);
                if (step % 30 == 0) {
                    try (var fresh = new Cooker(tree, folder.resolve("clean" + step))) {
                        CookResult clean = fresh.cookAll(Cooker.Progress.NONE);
                        assertThat(incremental.digest()).isEqualTo(clean.digest());
                        assertThat(incremental.failed()).isEqualTo(clean.failed());
                    }
                }
            }
        }
    }

    @Test
    void theFilesThatTravelWithAFileAreListed() {
        Path model = TestFiles.write(file("in/m.gltf"), TestGltf.textured("../maps/a%20b.png"));
        Path picture = TestFiles.write(file("maps/a b.png"), swatch(0));
        Path settings = TestFiles.write(file("maps/a b.png.toml"), "");
        Path shader = TestFiles.write(file("x.frag"), "#include \"lib/a.glsl\"\n#include \"absent.glsl\"");
        Path first = TestFiles.write(file("lib/a.glsl"), "#include \"b.glsl\"");
        Path second = TestFiles.write(file("lib/b.glsl"), "#include \"a.glsl\"");

        assertThat(AssetFiles.references(model)).containsExactly(picture, settings);
        assertThat(AssetFiles.references(shader)).containsExactly(first, second);
    }
}
