package dev.sandtable.bench;

import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.cook.AssetFiles;
import dev.sandtable.cook.CookResult;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.project.Project;
import dev.sandtable.render.Camera;
import dev.sandtable.render.Scene;
import dev.sandtable.render.Viewport;
import dev.sandtable.watch.Watcher;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A watcher that feeds a viewport, as in the editor, with one model in the middle of the picture. */
final class LiveView implements AutoCloseable, Watcher.Listener, Viewport.Listener {
    static final String MODEL = "assets/shown.glb";

    private static final int WIDTH = 960;
    private static final int HEIGHT = 540;
    /** More than a draft frame and a full one differ by. */
    private static final int CLEAR_CHANGE = 24;

    private static final Duration PATIENCE = Duration.ofMinutes(10);
    private static final long QUIET_MILLIS = 100;

    private final Project project;
    private final Scene scene;
    /** Each is a {@link Shown}, a {@link CookResult} or a {@link Problem}. */
    private final BlockingQueue<Object> news = new LinkedBlockingQueue<>();

    private final Viewport viewport;
    private final Watcher watcher;
    private Shown last = new Shown(0, 0, true);

    private record Shown(long nanos, int middle, boolean draft) {}

    LiveView(Project project) {
        this.project = project;
        Catalog catalog = Catalog.fromJson(
                "{\"grass\": {\"kind\": \"ground\"}, \"shown\": {\"kind\": \"prop\", \"look\": {\"model\": \"" + MODEL
                        + "\"}}}",
                "bench");
        Level level = Level.flat(64, "grass")
                .withEntities(Entities.EMPTY.with(List.of(Entity.of(new EntityId(1), "shown", 32, 32, 0))));
        scene = Scene.of(level, catalog, Assets.EMPTY).withCamera(new Camera(32, 0, 32, 0, 90, 20));
        viewport = new Viewport(this);
        viewport.resize(WIDTH, HEIGHT);
        watcher = Watcher.start(project, AssetFiles.keysOf(catalog), this);
    }

    @Override
    public void assets(Assets assets) {
        viewport.submit(scene.withAssets(assets));
    }

    @Override
    public void round(CookResult result) {
        news.add(result.failed().isEmpty() ? result : result.failed().getFirst());
    }

    @Override
    public void frameReady() {
        Viewport.Frame frame = viewport.take();
        if (frame != null) {
            int middle = frame.pixels().getInt((frame.height() / 2 * frame.width() + frame.width() / 2) * 4);
            news.add(new Shown(System.nanoTime(), middle, viewport.stats().draft()));
            frame.release();
        }
    }

    @Override
    public void failed(Problem problem) {
        news.add(problem);
    }

    /** Waits until the first cook is over and the view is at rest. */
    void awaitFirstCook() throws InterruptedException {
        while (!(next() instanceof CookResult)) {}
        awaitRest();
    }

    /** Saves a file that must change the middle of the picture, and gives the milliseconds until it did. */
    double save(String path, byte[] bytes) throws IOException, InterruptedException {
        int before = last.middle;
        long start = System.nanoTime();
        Files.write(project.root().resolve(path), bytes);
        long changed = 0;
        boolean cooked = false;
        while (changed == 0 || !cooked) {
            Object next = next();
            cooked |= next instanceof CookResult;
            if (changed == 0 && next instanceof Shown shown && differ(before, shown.middle)) {
                changed = shown.nanos - start;
            }
        }
        awaitRest();
        return changed / 1e6;
    }

    private void awaitRest() throws InterruptedException {
        do {
            while (last.draft || !news.isEmpty()) {
                next();
            }
            Thread.sleep(QUIET_MILLIS);
        } while (!news.isEmpty());
    }

    private Object next() throws InterruptedException {
        Object next = news.poll(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        if (next == null) {
            throw new BadInput("", "a saved file never reached the viewport", "Run `sandtable doctor`");
        } else if (next instanceof Problem problem) {
            throw new BadInput(problem);
        } else if (next instanceof Shown shown) {
            last = shown;
        }
        return next;
    }

    private static boolean differ(int one, int other) {
        for (int shift = 0; shift < 32; shift += 8) {
            if (Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)) >= CLEAR_CHANGE) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void close() {
        watcher.close();
        viewport.close();
    }
}
