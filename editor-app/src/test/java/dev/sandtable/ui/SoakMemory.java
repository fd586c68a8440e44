package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.profile.Profiler;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;

/** Megabytes in use at one moment. Native memory is all that glibc's malloc has handed out. */
record SoakMemory(long heap, long malloc, long video) {
    /** Two for each third of a walk. */
    static final int FEWEST_TO_JUDGE = 6;

    private static final SoakMemory ALLOWED = new SoakMemory(48, 128, 32);
    private static final int MALLINFO_FIELDS = 10;
    private static final int MAPPED = 4;
    private static final int IN_USE = 7;

    static SoakMemory measure(EditorDriver editor) {
        Profiler.clear();
        Profiler.set(Profiler.Reason.ASKED, true);
        editor.await("the memory gauge", () -> !Profiler.capture(1).memory().isEmpty());
        long video = Profiler.capture(1).memory().getLast().videoBytes();
        Profiler.set(Profiler.Reason.ASKED, false);
        System.gc();
        editor.sleep(200); // Cleaners free what the first collection found.
        long heap = heapBytes();
        return new SoakMemory(heap >> 20, mallocBytes() >> 20, video >> 20);
    }

    /** What is strongly held. JavaFX's software pipeline keeps old pictures softly until the heap is short. */
    private static long heapBytes() {
        var room = new ArrayList<long[]>();
        // A request that cannot be met clears soft references, and compacts the dead space that System.gc() leaves.
        assertThatThrownBy(() -> room.add(new long[Integer.MAX_VALUE - 8])).isInstanceOf(OutOfMemoryError.class);
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }

    /** Caches fill in the first third. After that a leak lifts the least of a third, which a passing peak does not. */
    static List<String> growth(List<SoakMemory> rests) {
        int third = rests.size() / 3;
        List<SoakMemory> middle = rests.subList(third, 2 * third);
        List<SoakMemory> last = rests.subList(rests.size() - third, rests.size());
        Map<String, ToLongFunction<SoakMemory>> kinds =
                Map.of("Heap", SoakMemory::heap, "Native", SoakMemory::malloc, "Video", SoakMemory::video);
        var grown = new ArrayList<String>();
        new TreeMap<>(kinds).forEach((name, kind) -> {
            long before = middle.stream().mapToLong(kind).min().orElseThrow();
            long after = last.stream().mapToLong(kind).min().orElseThrow();
            if (after - before > kind.applyAsLong(ALLOWED)) {
                grown.add(name + " memory grew from " + before + " to " + after + " MB");
            }
        });
        return grown;
    }

    private static long mallocBytes() {
        Linker linker = Linker.nativeLinker();
        MethodHandle mallinfo = linker.downcallHandle(
                linker.defaultLookup().findOrThrow("mallinfo2"),
                FunctionDescriptor.of(MemoryLayout.structLayout(
                        MemoryLayout.sequenceLayout(MALLINFO_FIELDS, ValueLayout.JAVA_LONG))));
        try (Arena arena = Arena.ofConfined()) {
            long[] fields =
                    ((MemorySegment) mallinfo.invokeExact((SegmentAllocator) arena)).toArray(ValueLayout.JAVA_LONG);
            return fields[MAPPED] + fields[IN_USE];
        } catch (Throwable e) {
            throw new IllegalStateException("mallinfo2 could not be called", e);
        }
    }
}
