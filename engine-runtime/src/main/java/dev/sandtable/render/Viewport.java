package dev.sandtable.render;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.GroundType;
import dev.sandtable.catalog.Look;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.gfx.DeviceFailure;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.vulkan.Vulkan;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A renderer on its own thread. It draws the newest scene when there is something new to show, draws thumbnails in
 * between, and otherwise sleeps. Every method is for any thread, and only {@link #close} waits.
 *
 * <p>On {@link Listener#frameReady}, {@link #take} the frame, show it, and then release the one shown before. While
 * things move on a slow device, frames are smaller than the size asked for and must be stretched to it.
 */
public final class Viewport implements AutoCloseable {
    /** How often a match is looked at, which also caps its frame rate. */
    private static final long MATCH_POLL_NANOS = 8_000_000;
    /** How long after a failure a new scene gets another try. */
    private static final long RETRY_NANOS = 2_000_000_000;

    /** Called on the render thread, so neither method may wait. */
    public interface Listener {
        /** There is a frame to take. It is not called again until that has been taken. */
        void frameReady();

        /** Nothing can be drawn, even on a device opened afresh. If the cause passes, a later scene brings frames again. */
        void failed(Problem problem);
    }

    /** A finished picture, which is the taker's until it is released. */
    public static final class Frame {
        private final FrameRing ring;
        private final ByteBuffer pixels;
        private final int width;
        private final int height;
        private Assets assets = Assets.EMPTY;

        Frame(FrameRing ring, ByteBuffer pixels, int width, int height) {
            this.ring = ring;
            this.pixels = pixels;
            this.width = width;
            this.height = height;
        }

        /** Direct; opaque sRGB as blue, green, red and alpha, top row first. The same buffers come round again. */
        public ByteBuffer pixels() {
            return pixels;
        }

        public int width() {
            return width;
        }

        public int height() {
            return height;
        }

        /** Those of the scene that it shows. */
        public Assets assets() {
            return assets;
        }

        /** Hands the buffer back to be drawn into. Call it once, when the frame no longer shows. */
        public void release() {
            ring.release(this);
        }
    }

    private record Job(Function<Renderer, Picture> draw, CompletableFuture<Picture> result) {}

    private record Wanted(@Nullable Scene scene, int width, int height) {}

    private final Listener listener;
    private final AtomicInteger picturesWanted = new AtomicInteger();
    private final FrameRing ring = new FrameRing();
    private final Thread thread = new Thread(this::run, "render");
    private final Object lock = new Object();
    private final Deque<Job> jobs = new ArrayDeque<>();
    private Wanted wanted = new Wanted(null, 0, 0);
    private @Nullable Wanted ahead;
    private volatile String device;
    private boolean news;
    private boolean closed;
    private @Nullable Frame filled;
    private volatile FrameStats stats = new FrameStats("", 0, 0, 0, 0, 0, false);

    public Viewport(Listener listener) {
        this(listener, "");
    }

    /** Starts the thread, which opens the GPU. {@code device} is as for {@link Vulkan#open}. */
    public Viewport(Listener listener, String device) {
        this.device = device;
        this.listener = listener;
        thread.setDaemon(true);
        thread.start();
    }

    /** The newest wins. Nothing is drawn until there is a size, and the scene's assets hold the engine's shaders. */
    public void submit(Scene scene) {
        tell(() -> wanted = new Wanted(scene, wanted.width, wanted.height));
    }

    /** Draws one frame, as soon as it can be had, for a window that has yet to be laid out. After a first frame it does nothing. */
    public void drawAhead(Scene scene, int width, int height) {
        tell(() -> ahead = new Wanted(scene, width, height));
    }

    /** In pixels; the newest wins, and an empty size stops the drawing. */
    public void resize(int width, int height) {
        double scale = Math.min(1, (double) Renderer.LARGEST / Math.max(width, height));
        tell(() -> wanted = new Wanted(wanted.scene, (int) (width * scale), (int) (height * scale)));
    }

    /** Moves to another device, named as for {@link Vulkan#open}, and draws the same scene there. */
    public void choose(String name) {
        tell(() -> device = name);
    }

    /** The newest frame, or null if it has been taken. */
    public @Nullable Frame take() {
        return ring.take();
    }

    public FrameStats stats() {
        return stats;
    }

    /** A square picture on a transparent background. It completes on the render thread; cancelling it spares the work. */
    public CompletableFuture<Picture> thumbnail(Look look, Assets assets, int side) {
        return enqueue(renderer -> renderer.thumbnail(look, assets, side));
    }

    /** Of a model as its file has it. */
    public CompletableFuture<Picture> thumbnail(AssetPath model, Assets assets, int side) {
        return thumbnail(Schema.of(Look.class).bind(Fields.of("model", model.text())), assets, side);
    }

    /** Goes ahead of the thumbnails that are waiting, since someone is watching it. */
    public CompletableFuture<Picture> study(Study study, Assets assets, int side) {
        return enqueue(renderer -> renderer.study(study, assets, side), jobs::addFirst);
    }

    /** A scene at full quality, at any size. Unlike a thumbnail, it does not wait for the view to come to rest. */
    public CompletableFuture<Picture> picture(Scene scene, int width, int height) {
        picturesWanted.incrementAndGet();
        return enqueue(renderer -> renderer.picture(scene, width, height), jobs::addFirst)
                .whenComplete((_, _) -> picturesWanted.decrementAndGet());
    }

    /** As urgent as a study. */
    public CompletableFuture<Picture> rehearse(Rehearsal rehearsal, Assets assets, int width, int height) {
        return enqueue(renderer -> renderer.rehearse(rehearsal, assets, width, height), jobs::addFirst);
    }

    public CompletableFuture<Picture> swatch(GroundType ground, Assets assets, int side) {
        return enqueue(_ -> Swatches.of(ground, assets, side));
    }

    public CompletableFuture<Picture> swatch(AssetPath texture, Assets assets, int side) {
        return enqueue(_ -> Swatches.of(texture, assets, side));
    }

    /** Waits for the frame being drawn, frees the GPU, and cancels the thumbnails that are left. */
    @Override
    public void close() {
        tell(() -> closed = true);
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private CompletableFuture<Picture> enqueue(Function<Renderer, Picture> draw) {
        return enqueue(draw, jobs::addLast);
    }

    private CompletableFuture<Picture> enqueue(Function<Renderer, Picture> draw, Consumer<Job> queue) {
        var result = new CompletableFuture<Picture>();
        tell(() -> {
            if (closed) {
                result.cancel(false);
            } else {
                queue.accept(new Job(draw, result));
            }
        });
        return result;
    }

    private void tell(Runnable change) {
        synchronized (lock) {
            change.run();
            news = true;
            lock.notifyAll();
        }
    }

    private void run() {
        var recovery = new Recovery();
        boolean opened = false;
        try {
            while (true) {
                String chosen = device;
                try (Gfx gfx = recovery.open(null, chosen)) {
                    opened = true;
                    serve(gfx, chosen, recovery);
                    synchronized (lock) {
                        if (closed) {
                            return;
                        }
                    }
                    recovery = new Recovery();
                } catch (RuntimeException | LinkageError e) {
                    if (e instanceof DeviceFailure failure && recovery.mends(failure)) {
                        continue;
                    }
                    listener.failed(problemOf(e));
                    if (!opened || !awaitRetry()) {
                        return;
                    }
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            tell(() -> closed = true);
            for (Job job = nextJob(); job != null; job = nextJob()) {
                job.result.cancel(false);
            }
        }
    }

    private static Problem problemOf(Throwable failure) {
        if (failure instanceof BadInput bad) {
            return bad.problem();
        }
        Log.error("The renderer failed: " + failure, failure);
        return new Problem("", 0, "the renderer failed unexpectedly: " + failure, "Save your work and start again");
    }

    private boolean awaitRetry() throws InterruptedException {
        long until = System.nanoTime() + RETRY_NANOS;
        boolean asked = false;
        synchronized (lock) {
            while (!closed && !(asked && until - System.nanoTime() <= 0)) {
                asked |= await(asked ? until - System.nanoTime() : Long.MAX_VALUE);
            }
            return !closed;
        }
    }

    /** Sleeps until there is news, which it reports, or until the time is up. */
    private boolean await(long nanos) throws InterruptedException {
        long start = System.nanoTime();
        synchronized (lock) {
            for (long left = nanos; !news && left > 0; left = nanos - (System.nanoTime() - start)) {
                TimeUnit.NANOSECONDS.timedWait(lock, left);
            }
            boolean any = news;
            news = false;
            return any;
        }
    }

    private void serve(Gfx gfx, String chosen, Recovery recovery) throws InterruptedException {
        var renderer = new Renderer(gfx);
        var pacer = new Pacer(gfx, renderer);
        stats = pacer.stats().with(gfx.timings());
        while (true) {
            Wanted now;
            Wanted early;
            synchronized (lock) {
                early = ahead;
                ahead = null;
                if (closed || !chosen.equals(device)) {
                    return;
                }
                now = new Wanted(wanted.scene, recovery.scaled(wanted.width), recovery.scaled(wanted.height));
            }
            if (early != null
                    && filled == null
                    && early.scene instanceof Scene first
                    && renderer.canDraw(first.assets())) {
                renderer.inHaste(() -> draw(gfx, pacer, first, early.width, early.height));
                continue;
            }
            long start = System.nanoTime();
            Scene scene = now.scene;
            boolean showing = scene != null && now.width > 0 && now.height > 0 && renderer.canDraw(scene.assets());
            if (scene != null && showing && !pacer.upToDate(scene, now.width, now.height)) {
                draw(gfx, pacer, scene, now.width, now.height);
            }
            // Thumbnails give way to a view that is being moved, but not to a match, which never stops.
            boolean busy = showing && pacer.nanosToRest() != Long.MAX_VALUE && scene != null && scene.match() == null;
            Job job = busy && picturesWanted.get() == 0 ? null : nextJob();
            if (job != null) {
                work(job, renderer);
                continue;
            }
            long sleep = showing ? pacer.nanosToRest() : Long.MAX_VALUE;
            if (scene != null && showing && scene.match() != null) {
                sleep = Math.min(sleep, start + MATCH_POLL_NANOS - System.nanoTime());
            }
            await(sleep);
        }
    }

    private void draw(Gfx gfx, Pacer pacer, Scene scene, int width, int height) {
        pacer.draw(scene, width, height, (texture, plan) -> fill(gfx, texture, plan, scene.assets()));
        stats = pacer.stats().with(gfx.timings());
        publish();
    }

    private void fill(Gfx gfx, Gfx.Texture texture, Pace.Plan plan, Assets assets) {
        Frame frame = ring.borrow(plan.width(), plan.height());
        frame.assets = assets;
        gfx.read(texture, frame.pixels);
        filled = frame;
    }

    /** Comes after the figures are set, so that the listener reads those of the frame that it takes. */
    private void publish() {
        if (filled != null && ring.publish(filled)) {
            listener.frameReady();
        }
    }

    private @Nullable Job nextJob() {
        synchronized (lock) {
            return jobs.poll();
        }
    }

    private void work(Job job, Renderer renderer) {
        try {
            if (!job.result.isCancelled()) {
                job.result.complete(job.draw.apply(renderer));
            }
        } catch (DeviceFailure e) {
            // Behind the rest, in case it is the cause.
            tell(() -> jobs.addLast(job));
            throw e;
        } catch (RuntimeException e) {
            job.result.completeExceptionally(e);
        }
    }
}
