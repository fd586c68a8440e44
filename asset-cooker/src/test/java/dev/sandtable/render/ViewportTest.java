package dev.sandtable.render;

import static dev.sandtable.render.Studio.*;
import static org.assertj.core.api.Assertions.*;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.GroundType;
import dev.sandtable.core.Problem;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.vulkan.Vulkan;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ViewportTest {
    private static final Catalog CATALOG = catalog("""
            {'grass': {'kind': 'ground', 'albedo': 'assets/grass.png', 'tint': '#ff8000'}, 'hut': {'kind': 'building'}}
            """);

    private final Semaphore ready = new Semaphore(0);
    private final List<Problem> problems = new CopyOnWriteArrayList<>();
    private Viewport viewport;
    private Scene scene;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        var studio = new Studio(folder);
        studio.paint("assets/grass.png", 0xffffffff, 0xff000000);
        scene = studio.scene(CATALOG, entity(1, "hut", 32, 32, 1));
        viewport = new Viewport(new Viewport.Listener() {
            @Override
            public void frameReady() {
                ready.release();
            }

            @Override
            public void failed(Problem problem) {
                problems.add(problem);
            }
        });
    }

    @AfterEach
    void close() {
        viewport.close();
        assertThat(problems).isEmpty();
        assertThat(Vulkan.validationMessages()).isZero();
    }

    private Viewport.Frame awaitFrame(Predicate<Viewport.Frame> wanted) throws InterruptedException {
        while (true) {
            ready.acquire();
            Viewport.Frame frame = Objects.requireNonNull(viewport.take());
            if (wanted.test(frame)) {
                return frame;
            }
            frame.release();
        }
    }

    @Test
    void afterManyChangesItRestsOnTheFullPictureOfTheNewestAndThenDrawsNoMore() throws Exception {
        var random = new Random(7);
        for (int i = 0; i < 25; i++) {
            viewport.resize(1 + random.nextInt(200), 1 + random.nextInt(200));
            viewport.submit(scene.withCamera(ABOVE.withDistance(21 + i)));
            awaitFrame(_ -> true).release();
        }
        viewport.submit(scene);
        viewport.resize(WIDTH, HEIGHT);
        ByteBuffer expected;
        try (Gfx gfx = Vulkan.open()) {
            expected = Bytes.of(new Renderer(gfx).picture(scene, WIDTH, HEIGHT).argb());
        }

        Viewport.Frame last = awaitFrame(frame -> frame.pixels().equals(expected));
        viewport.submit(scene);
        // Each thumbnail is a turn of the loop in which a frame could have been drawn.
        for (int i = 0; i < 3; i++) {
            viewport.swatch(new AssetPath("assets/grass.png"), scene.assets(), 8)
                    .get();
        }

        assertThat(last.pixels().isDirect()).isTrue();
        assertThat(viewport.take()).isNull();
        assertThat(viewport.stats().draft()).isFalse();
    }

    @Test
    void aFrameDrawnAheadNeedsNoSizeAndGivesWayToTheSubmittedScene() throws InterruptedException {
        viewport.drawAhead(scene, 40, 30);
        Viewport.Frame early = awaitFrame(_ -> true);
        assertThat(early.width()).isEqualTo(40);
        assertThat(early.assets()).isSameAs(scene.assets());
        early.release();

        viewport.drawAhead(scene, 20, 10);
        viewport.resize(64, 48);
        viewport.submit(scene);

        assertThat(awaitFrame(_ -> true).width()).isEqualTo(64);
    }

    @Test
    void aFrameIsNotDrawnOverUntilItIsReleased() throws InterruptedException {
        viewport.resize(64, 48);
        viewport.submit(scene);
        Viewport.Frame held = awaitFrame(_ -> true);
        ByteBuffer copy =
                ByteBuffer.allocate(64 * 48 * 4).put(held.pixels().duplicate()).flip();
        Set<Viewport.Frame> others = new HashSet<>();

        for (int i = 1; i <= 20; i++) {
            viewport.submit(scene.withCamera(ABOVE.withAngles(i * 10, 60)));
            Viewport.Frame frame = awaitFrame(_ -> true);
            others.add(frame);
            frame.release();
        }

        assertThat(held.pixels()).isEqualTo(copy);
        assertThat(others).doesNotContain(held).hasSizeLessThanOrEqualTo(4);
    }

    @Test
    void itWaitsForTheShadersToBeCooked() throws Exception {
        viewport.resize(64, 48);
        viewport.submit(scene.withAssets(Assets.EMPTY));
        Picture swatch = viewport.swatch(CATALOG.find("grass", GroundType.class).orElseThrow(), scene.assets(), 8)
                .get();
        assertThat(swatch.at(4, 1)).isEqualTo(0xffff8000);
        // The first loads the shaders, and the second comes after the scene's next turn.
        for (int i = 0; i < 2; i++) {
            viewport.thumbnail(new AssetPath("assets/missing.glb"), scene.assets(), 8)
                    .get();
        }
        assertThat(viewport.take()).isNull();

        viewport.submit(scene);

        assertThat(awaitFrame(_ -> true).width()).isEqualTo(64);
    }

    @Test
    void aThumbnailThatCannotBeMadeFailsAloneAndNoneIsMadeAfterClosing() throws Exception {
        var missing = new AssetPath("assets/missing.png");
        assertThatThrownBy(() -> viewport.swatch(missing, scene.assets(), 8).get())
                .isInstanceOf(ExecutionException.class)
                .hasMessageContaining("assets/missing.png");
        assertThat(viewport.thumbnail(new AssetPath("assets/missing.glb"), scene.assets(), 32)
                                .get()
                                .at(16, 16)
                        >>> 24)
                .isEqualTo(255);

        viewport.close();

        assertThat(viewport.swatch(missing, scene.assets(), 8)).isCancelled();
    }
}
