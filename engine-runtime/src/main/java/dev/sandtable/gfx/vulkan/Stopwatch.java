package dev.sandtable.gfx.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import dev.sandtable.core.profile.Profiler;
import dev.sandtable.core.profile.Zone;
import dev.sandtable.gfx.Gfx;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;

/** The timestamps of one frame. */
final class Stopwatch {
    private static final int MARKS = 256;

    /** Names the time between two parts of a frame, when the GPU may have had nothing to do. */
    private static final String PAUSE = "";

    private final Gpu gpu;
    private final long pool;
    private final List<String> names = new ArrayList<>();

    /** When its first part was submitted, if it is a frame that the profiler times, and not a thumbnail. */
    private OptionalLong submitted = OptionalLong.empty();

    Stopwatch(Gpu gpu) {
        this.gpu = gpu;
        try (MemoryStack stack = stackPush()) {
            var info = VkQueryPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .queryType(VK_QUERY_TYPE_TIMESTAMP)
                    .queryCount(MARKS);
            LongBuffer created = stack.mallocLong(1);
            Vulkan.check(vkCreateQueryPool(gpu.device, info, null, created), "make a timer");
            pool = created.get(0);
        }
    }

    void reset(VkCommandBuffer commands) {
        names.clear();
        submitted = OptionalLong.empty();
        vkCmdResetQueryPool(commands, pool, 0, MARKS);
    }

    void start(VkCommandBuffer commands, String name) {
        if (gpu.adapter.tickNanos() > 0
                && names.size() < MARKS - 1
                && (names.isEmpty() || !names.getLast().equals(name))) {
            mark(commands);
            names.add(name);
        }
    }

    void stop(VkCommandBuffer commands) {
        if (submitted.isEmpty() && Profiler.isIn(Zone.FRAME)) {
            submitted = OptionalLong.of(System.nanoTime());
        }
        if (!names.isEmpty() && names.size() < MARKS) {
            mark(commands);
        }
    }

    /** Goes on with the section that was stopped. */
    void resume(VkCommandBuffer commands) {
        if (!names.isEmpty()) {
            String stopped = names.getLast();
            names.add(PAUSE);
            start(commands, stopped);
        }
    }

    private void mark(VkCommandBuffer commands) {
        vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, pool, names.size());
    }

    /** The frame must have finished. */
    List<Gfx.Timing> read() {
        long[] ticks = new long[names.size() + 1];
        if (names.isEmpty()
                || ticks.length > MARKS
                || vkGetQueryPoolResults(gpu.device, pool, 0, ticks.length, ticks, Long.BYTES, VK_QUERY_RESULT_64_BIT)
                        != VK_SUCCESS) {
            return List.of();
        }
        Map<String, Double> millis = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            millis.merge(
                    names.get(i), Math.max(ticks[i + 1] - ticks[i], 0) / 1e6 * gpu.adapter.tickNanos(), Double::sum);
        }
        millis.remove(PAUSE);
        List<Gfx.Timing> timings = millis.entrySet().stream()
                .map(entry -> new Gfx.Timing(entry.getKey(), entry.getValue()))
                .toList();
        submitted.ifPresent(start -> report(start, timings));
        return timings;
    }

    private static void report(long start, List<Gfx.Timing> timings) {
        List<Profiler.Part> passes = timings.stream()
                .map(pass -> new Profiler.Part(new Zone(Zone.Group.GPU, pass.name()), (long) (pass.millis() * 1e6)))
                .toList();
        Profiler.report(
                "GPU",
                start,
                new Profiler.Part(
                        Zone.GPU,
                        passes.stream().mapToLong(Profiler.Part::nanos).sum()),
                passes);
    }

    void free() {
        vkDestroyQueryPool(gpu.device, pool, null);
    }
}
