package dev.sandtable.render;

import dev.sandtable.gfx.Gfx;
import java.util.List;

/**
 * Figures of the last frame drawn.
 *
 * @param device the GPU's name; empty until it has opened
 * @param frames how many have been drawn so far
 * @param millis from the start of the frame until its pixels were ready
 * @param cpuMillis the part of that spent culling, uploading and recording
 * @param draft whether quality was lowered to keep up
 * @param passes the GPU's time on each, in the last frame that finished
 */
public record FrameStats(
        String device,
        long frames,
        double millis,
        double cpuMillis,
        int width,
        int height,
        boolean draft,
        List<Gfx.Timing> passes) {
    public FrameStats(
            String device, long frames, double millis, double cpuMillis, int width, int height, boolean draft) {
        this(device, frames, millis, cpuMillis, width, height, draft, List.of());
    }

    FrameStats with(List<Gfx.Timing> timings) {
        return new FrameStats(device, frames, millis, cpuMillis, width, height, draft, timings);
    }
}
