package dev.sandtable.render;

import dev.sandtable.gfx.DeviceFailure;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.platform.Window;
import org.jspecify.annotations.Nullable;

/** Draws scenes to a window, on that window's thread. Close it before the window. */
public final class Presenter implements AutoCloseable {
    /** The shortest time that a frame takes, where the display does not hold frames back. */
    private static final int LEAST_MILLIS = 4;

    private static final int IDLE_MILLIS = 15;

    private final Window window;
    private final Recovery recovery = new Recovery();
    private Gfx gfx;
    private @Nullable Pacer pacer;
    private @Nullable Renderer renderer;
    private long exposures;
    private boolean vsync = true;

    /** Throws {@code BadInput} that says what to install where there is no usable Vulkan. */
    public Presenter(Window window) {
        this.window = window;
        gfx = open();
    }

    private Gfx open() {
        return recovery.open(window.surface(), "");
    }

    private Pacer pacer() {
        if (pacer == null) {
            pacer = new Pacer(gfx, renderer());
        }
        return pacer;
    }

    private Renderer renderer() {
        if (renderer == null) {
            renderer = new Renderer(gfx);
        }
        return renderer;
    }

    /** Whether frames wait for the display, as they do at first. */
    public void setVsync(boolean on) {
        vsync = on;
    }

    /** Shows the scene's screen over black. It takes a moment, where the first picture of a level can take seconds. */
    public void showScreenAlone(Scene scene) {
        Window.State size = window.state();
        int width = Math.clamp(size.width(), 1, Renderer.LARGEST);
        int height = Math.clamp(size.height(), 1, Renderer.LARGEST);
        if (scene.screen() instanceof Drawing drawing && !size.minimised()) {
            attempt(() -> gfx.present(
                    renderer().drawScreenAlone(drawing, scene, width, height), size.width(), size.height()));
        }
    }

    /**
     * Shows the scene at the window's present size. It paces the caller's loop: where the window is minimised or the
     * picture would not change, it sleeps for about a frame or until there is input. A device that fails is opened again for the next call, and only one that keeps failing throws. */
    public void show(Scene scene) {
        attempt(() -> draw(scene, pacer()));
    }

    private void attempt(Runnable frame) {
        try {
            gfx.vsync(vsync);
            frame.run();
        } catch (DeviceFailure e) {
            if (!recovery.mends(e)) {
                throw e;
            }
            gfx.close();
            pacer = null;
            renderer = null;
            gfx = open();
        }
    }

    private void draw(Scene scene, Pacer pacer) {
        Window.State size = window.state();
        int width = recovery.scaled(Math.min(size.width(), Renderer.LARGEST));
        int height = recovery.scaled(Math.min(size.height(), Renderer.LARGEST));
        boolean hidden = size.minimised() || width < 1 || height < 1;
        if (hidden || (exposures == size.exposures() && pacer.upToDate(scene, width, height))) {
            window.await(IDLE_MILLIS);
            return;
        }
        exposures = size.exposures();
        pacer.draw(scene, width, height, (frame, _) -> gfx.present(frame, size.width(), size.height()));
        if (pacer.stats().millis() < LEAST_MILLIS) {
            window.await(LEAST_MILLIS - (int) pacer.stats().millis());
        }
    }

    public FrameStats stats() {
        return pacer == null
                ? new FrameStats(gfx.device().name(), 0, 0, 0, 0, 0, false)
                : pacer.stats().with(gfx.timings());
    }

    @Override
    public void close() {
        gfx.close();
    }
}
