package dev.sandtable.render;

import static dev.sandtable.render.Studio.HEIGHT;
import static dev.sandtable.render.Studio.WIDTH;
import static dev.sandtable.render.Studio.catalog;
import static dev.sandtable.render.Studio.entity;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;

import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.vulkan.Faults;
import dev.sandtable.gfx.vulkan.Vulkan;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class RecoveryTest implements Viewport.Listener {
    @TempDir
    static Path folder;

    private static Scene scene;
    private static ByteBuffer expected;

    private final Semaphore ready = new Semaphore(0);
    private final BlockingQueue<Problem> problems = new LinkedBlockingQueue<>();
    private final List<String> logged = new CopyOnWriteArrayList<>();
    private final Runnable stopListening = Log.listen(entry -> logged.add(entry.text()));
    private Viewport viewport;

    @BeforeAll
    static void draw() throws IOException {
        var studio = new Studio(folder);
        studio.paint("assets/grass.png", 0xffffffff, 0xff000000);
        scene = studio.scene(
                        catalog(
                                "{'grass': {'kind': 'ground', 'albedo': 'assets/grass.png'}, 'hut': {'kind': 'building'}}"),
                        entity(1, "hut", 32, 32, 1))
                .withDisplay(new Display(Display.Grade.LOW, Display.Shading.LIT));
        try (Gfx gfx = Vulkan.open()) {
            expected = Bytes.of(new Renderer(gfx).picture(scene, WIDTH, HEIGHT).argb());
        }
    }

    @BeforeEach
    void open() throws InterruptedException {
        viewport = new Viewport(this);
        viewport.resize(WIDTH, HEIGHT);
        viewport.submit(scene.withCamera(Studio.ABOVE.withDistance(30)));
        awaitFrame(_ -> !viewport.stats().draft());
    }

    @AfterEach
    void close() {
        Faults.clear();
        viewport.close();
        stopListening.run();
        assertThat(problems).isEmpty();
        assertThat(Vulkan.validationMessages()).isZero();
    }

    @Override
    public void frameReady() {
        ready.release();
    }

    @Override
    public void failed(Problem problem) {
        problems.add(problem);
    }

    private void awaitFrame(Predicate<Viewport.Frame> wanted) throws InterruptedException {
        for (boolean found = false; !found; ) {
            ready.acquire();
            Viewport.Frame frame = Objects.requireNonNull(viewport.take());
            found = wanted.test(frame);
            frame.release();
        }
    }

    private void awaitTheScene() throws InterruptedException {
        viewport.submit(scene);
        awaitFrame(frame -> frame.pixels().equals(expected));
    }

    @Test
    void aLostDeviceIsReportedAndTheSamePictureComesBack() throws InterruptedException {
        Faults.inject("finish a frame", VK_ERROR_DEVICE_LOST, 1);

        awaitTheScene();

        assertThat(logged).singleElement().asString().contains("device was lost", "opened again");
    }

    @Test
    void aDeviceThatKeepsFailingIsGivenUpUntilALaterScene() throws InterruptedException {
        Faults.inject("draw a frame", VK_ERROR_DEVICE_LOST, 4);
        viewport.submit(scene);

        assertThat(problems.take().cause()).contains("device was lost");
        assertThat(logged).hasSize(3);
        awaitTheScene();
    }

    @Test
    void eachTimeMemoryRunsOutLessIsAskedOfIt() throws InterruptedException {
        Faults.inject("draw a frame", VK_ERROR_OUT_OF_DEVICE_MEMORY, 2);
        viewport.submit(scene);

        awaitFrame(frame -> frame.width() == WIDTH * 7 / 10);

        assertThat(logged).hasSize(2).allMatch(line -> line.startsWith("Video memory ran out"));
        assertThat(logged.getLast()).contains("256 pixels", "70%");
    }

    @Test
    @Tag("slow")
    void aPictureTooLargeForTheMemoryIsDrawnSmaller() throws InterruptedException {
        viewport.close();
        System.setProperty("sandtable.videoMemory", "100");
        try {
            viewport = new Viewport(this);
            viewport.resize(2000, 2000);
            viewport.submit(scene);
            awaitFrame(_ -> !viewport.stats().draft());
        } finally {
            System.clearProperty("sandtable.videoMemory");
        }

        assertThat(viewport.stats().width()).isIn(1400, 1000);
        assertThat(logged).isNotEmpty().allMatch(line -> line.startsWith("Video memory ran out"));
    }

    @Test
    void choosingADeviceThatIsNotThereSaysSoAndDrawsOnTheBest() throws InterruptedException {
        viewport.choose("Voodoo 2");

        awaitTheScene();

        assertThat(logged)
                .singleElement()
                .asString()
                .contains("Voodoo 2", viewport.stats().device());
    }
}
