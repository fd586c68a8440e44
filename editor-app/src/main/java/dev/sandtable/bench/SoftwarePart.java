package dev.sandtable.bench;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.gfx.vulkan.Vulkan;
import dev.sandtable.render.FrameStats;
import dev.sandtable.render.Scene;
import dev.sandtable.render.Viewport;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The sample in a 1280x720 viewport on a software driver: while the camera moves, when it rests, and when nothing happens. */
final class SoftwarePart implements Part {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private final Duration spell;

    /** {@code spell} is how long it moves to warm up, how long it then moves, and how long it idles. */
    SoftwarePart(Duration spell) {
        this.spell = spell;
    }

    @Override
    public String name() {
        return "software";
    }

    @Override
    public List<Figure> measure(Path scratch) throws InterruptedException {
        if (Vulkan.devices().stream().noneMatch(device -> device.software() && device.usable())) {
            Log.warn("This part is left out, as it needs a software driver");
            return List.of();
        }
        Stage stage = Stage.in(scratch);
        Scene scene =
                stage.scene(stage.project().readLevel(stage.project().settings().startLevel()));
        try (var view = new Watched()) {
            view.viewport.submit(scene);
            view.rest();
            view.move(scene, spell);
            view.rest();
            long start = System.nanoTime();
            List<FrameStats> moving = view.move(scene, spell);
            double rate = moving.size() * 1e9 / (System.nanoTime() - start);
            FrameStats smallest = Collections.min(moving, Comparator.comparingInt(FrameStats::height));
            FrameStats full = view.rest();
            double idle = idlePercent();
            return List.of(
                    new Figure(
                            "softwareMoving",
                            "fps",
                            rate,
                            2,
                            "0 A.D.'s Atlas on a blank map, on two cores",
                            "at least 15",
                            rate >= 15,
                            moving.getLast().passes()),
                    new Figure(
                            "softwareMovingRows",
                            "rows",
                            smallest.height(),
                            HEIGHT,
                            "the viewport's",
                            "at least 360",
                            smallest.height() >= 360),
                    new Figure(
                            "softwareResting",
                            "ms",
                            full.millis(),
                            moving.getLast().millis(),
                            "a moving frame",
                            "the full picture at 1280x720",
                            full.width() == WIDTH && full.height() == HEIGHT,
                            full.passes()),
                    new Figure("softwareIdle", "% of a core", idle, 80, "0 A.D.'s Atlas", "under 1%", idle < 1));
        }
    }

    /** Of the whole process, once the compiler has had time to fall quiet. */
    private double idlePercent() throws InterruptedException {
        Thread.sleep(spell);
        Duration before = Timing.cpuTime();
        Thread.sleep(spell);
        return 100.0 * Timing.cpuTime().minus(before).toNanos() / spell.toNanos();
    }

    /** A viewport whose frames are taken as they come. */
    private static final class Watched implements Viewport.Listener, AutoCloseable {
        private final BlockingQueue<Optional<Problem>> news = new LinkedBlockingQueue<>();
        final Viewport viewport = new Viewport(this, "software");

        Watched() {
            viewport.resize(WIDTH, HEIGHT);
        }

        @Override
        public void frameReady() {
            news.add(Optional.empty());
        }

        @Override
        public void failed(Problem problem) {
            news.add(Optional.of(problem));
        }

        List<FrameStats> move(Scene scene, Duration time) throws InterruptedException {
            List<FrameStats> frames = new ArrayList<>();
            for (long start = System.nanoTime(), gone = 1; gone < time.toNanos(); gone = System.nanoTime() - start) {
                viewport.submit(scene.withCamera(Stage.roaming(scene.level(), gone / 1e9)));
                frames.add(next());
            }
            return frames;
        }

        FrameStats rest() throws InterruptedException {
            FrameStats stats = viewport.stats();
            while (stats.frames() == 0 || stats.draft() || !news.isEmpty()) {
                stats = next();
            }
            return stats;
        }

        private FrameStats next() throws InterruptedException {
            Optional<Problem> failure = news.poll(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
            if (failure == null) {
                throw new BadInput("", "the viewport drew no frame", "Run `sandtable doctor`");
            }
            if (failure.isPresent()) {
                throw new BadInput(failure.get());
            }
            FrameStats stats = viewport.stats();
            Objects.requireNonNull(viewport.take()).release();
            return stats;
        }

        @Override
        public void close() {
            viewport.close();
        }
    }
}
