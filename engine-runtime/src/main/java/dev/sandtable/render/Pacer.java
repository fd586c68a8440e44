package dev.sandtable.render;

import dev.sandtable.core.profile.Zone;
import dev.sandtable.gfx.Gfx;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws a stream of scenes at the {@link Pace} that the device can keep, for the viewport and the game alike. */
final class Pacer {
    /** How long the world must be still before a draft is replaced by the full picture. */
    static final long REST_NANOS = 400_000_000;

    /** Ends the frame, by reading or presenting it. */
    interface Sink {
        void accept(Gfx.Texture frame, Pace.Plan plan);
    }

    private record Last(Overlay overlay, @Nullable Drawing screen, Pace.Plan plan, int width, int height) {}

    private final Renderer renderer;
    private final Pace pace;
    private @Nullable Last last;
    private long movedNanos;
    private volatile FrameStats stats;

    Pacer(Gfx gfx, Renderer renderer) {
        this.renderer = renderer;
        pace = new Pace(gfx.device().software());
        stats = new FrameStats(gfx.device().name(), 0, 0, 0, 0, 0, false);
    }

    /** Whether drawing now would give the picture that was drawn last. */
    boolean upToDate(Scene scene, int width, int height) {
        return last != null
                && holds(last, scene, width, height)
                && last.overlay.equals(scene.overlay())
                && Objects.equals(last.screen, scene.screen())
                && nanosToRest() > 0;
    }

    private boolean holds(Last frame, Scene scene, int width, int height) {
        return frame.width == width && frame.height == height && renderer.holds(scene);
    }

    /** How long until the full picture is due; for ever if it is the one that shows. */
    long nanosToRest() {
        return last == null || last.plan.quality() == Quality.FULL
                ? Long.MAX_VALUE
                : movedNanos + REST_NANOS - System.nanoTime();
    }

    void draw(Scene scene, int width, int height, Sink sink) {
        Last before = last;
        boolean moved = before == null || !holds(before, scene, width, height);
        Pace.Plan plan = before == null || moved
                ? pace.moving(width, height)
                : nanosToRest() <= 0 ? Pace.full(width, height) : before.plan;
        boolean whole = before == null || moved || !plan.equals(before.plan);
        renderer.loadScreen(scene);
        int pipelines = renderer.pipelinesBuilt();
        long start = System.nanoTime();
        long recorded;
        try (var _ = Zone.FRAME.open()) {
            Gfx.Texture frame = renderer.drawWithScreen(scene, plan, width, height);
            recorded = System.nanoTime();
            sink.accept(frame, scene.screen() == null ? plan : new Pace.Plan(width, height, plan.quality()));
        }
        long end = System.nanoTime();

        last = new Last(scene.overlay(), scene.screen(), plan, width, height);
        if (moved) {
            movedNanos = end;
        }
        double millis = (end - start) / 1e6;
        if (whole && pipelines == renderer.pipelinesBuilt()) {
            pace.took(plan, millis);
        }
        boolean draft = plan.quality() == Quality.DRAFT;
        stats = new FrameStats(
                stats.device(),
                stats.frames() + 1,
                millis,
                (recorded - start) / 1e6,
                plan.width(),
                plan.height(),
                draft);
    }

    /** Any thread. */
    FrameStats stats() {
        return stats;
    }
}
