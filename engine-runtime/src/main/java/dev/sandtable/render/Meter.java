package dev.sandtable.render;

import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.vulkan.Vulkan;
import java.nio.ByteBuffer;

/** Draws full frames at the highest quality, copies each out as a {@link Viewport} does, and times them. */
public final class Meter implements AutoCloseable {
    private final Gfx gfx = Vulkan.open();
    private final Renderer renderer = new Renderer(gfx);
    private final int width;
    private final int height;
    private final ByteBuffer pixels;
    private long frames;

    public Meter(int width, int height) {
        this.width = width;
        this.height = height;
        pixels = Bytes.allocate(width * height * 4);
    }

    public Renderer renderer() {
        return renderer;
    }

    public FrameStats draw(Scene scene) {
        long start = System.nanoTime();
        gfx.section("Uploads");
        Gfx.Texture frame = renderer.draw(scene, width, height, Quality.FULL);
        long recorded = System.nanoTime();
        gfx.read(frame, pixels);
        double millis = (System.nanoTime() - start) / 1e6;
        return new FrameStats(
                gfx.device().name(), ++frames, millis, (recorded - start) / 1e6, width, height, false, gfx.timings());
    }

    @Override
    public void close() {
        gfx.close();
    }
}
