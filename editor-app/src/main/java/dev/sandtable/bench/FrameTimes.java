package dev.sandtable.bench;

import dev.sandtable.core.Log;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.vulkan.Vulkan;
import dev.sandtable.render.Camera;
import dev.sandtable.render.FrameStats;
import dev.sandtable.render.Meter;
import dev.sandtable.render.Scene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** The medians of a run of frames at 1920x1080. */
record FrameTimes(String device, double millis, double cpuMillis, List<Gfx.Timing> passes) {
    static final int WIDTH = 1920;
    static final int HEIGHT = 1080;
    static final double PER_SECOND = 60;
    private static final int FEWEST = 15;
    private static final double MOST_MILLIS = 5000;

    /** Says so if there is no GPU, whose targets mean nothing for a software driver. */
    static boolean measurable() {
        boolean gpu = !Vulkan.devices().getFirst().software();
        if (!gpu) {
            Log.warn("This part is left out, as it needs a GPU");
        }
        return gpu;
    }

    /** Draws scenes by number, and counts the last third, so that the rest warm the compiler. Making a scene is not timed. Slow frames are fewer. */
    static FrameTimes of(Meter meter, int count, IntFunction<Scene> scenes) {
        List<FrameStats> all = new ArrayList<>();
        double spent = 0;
        while (all.size() < count && spent < MOST_MILLIS) {
            all.add(meter.draw(scenes.apply(all.size())));
            spent += all.size() > FEWEST ? all.getLast().millis() : 0;
        }
        List<FrameStats> frames = all.subList(all.size() * 2 / 3, all.size());
        Map<String, List<Gfx.Timing>> byPass = frames.stream()
                .flatMap(frame -> frame.passes().stream())
                .collect(Collectors.groupingBy(Gfx.Timing::name, LinkedHashMap::new, Collectors.toList()));
        return new FrameTimes(
                frames.getLast().device(),
                median(frames, FrameStats::millis),
                median(frames, FrameStats::cpuMillis),
                byPass.entrySet().stream()
                        .map(pass -> new Gfx.Timing(pass.getKey(), median(pass.getValue(), Gfx.Timing::millis)))
                        .toList());
    }

    /** Whether a point is drawn at least {@code margin} pixels inside the picture. */
    static boolean shows(Camera camera, double x, double y, double z, int margin) {
        return camera.toPixel(x, y, z, WIDTH, HEIGHT)
                .filter(at -> Math.min(at.x, WIDTH - at.x) >= margin && Math.min(at.y, HEIGHT - at.y) >= margin)
                .isPresent();
    }

    Figure under(double limit, String name) {
        double gpuMillis = passes.stream().mapToDouble(Gfx.Timing::millis).sum();
        return new Figure(
                name,
                "ms",
                millis,
                gpuMillis,
                "the part of it on " + device,
                "under " + limit + " ms",
                millis < limit,
                passes);
    }

    Figure cpu(String name) {
        return new Figure(name, "ms", cpuMillis, millis, "the whole frame", "under 2 ms", cpuMillis < 2);
    }

    private static <T> double median(List<T> values, ToDoubleFunction<T> measure) {
        return Timing.median(values.stream().mapToDouble(measure).toArray());
    }
}
