package dev.sandtable.core.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.sun.management.ThreadMXBean;
import dev.sandtable.core.profile.Zone.Group;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfilerTest {
    private static final Zone INNER = new Zone(Group.TRIGGER, "\"Raid\" </script>\\ é\n");
    private static final Zone SHADOWS = new Zone(Group.PASS, "Shadows");
    private static final Zone MODELS = new Zone(Group.PASS, "Models");

    @TempDir
    Path folder;

    @BeforeEach
    void start() {
        Profiler.clear();
        Profiler.set(Profiler.Reason.ASKED, true);
    }

    @AfterEach
    void stop() {
        Profiler.set(Profiler.Reason.ASKED, false);
    }

    private static void tick() {
        try (var _ = Zone.TICK.open()) {
            INNER.open().close();
            INNER.open().close();
        }
    }

    private static void onThread(String name, Runnable work) {
        CompletableFuture.runAsync(work, task -> Thread.ofPlatform().name(name).start(task))
                .join();
    }

    private static Capture.Lane lane(Capture capture, String name) {
        return capture.lanes().stream()
                .filter(lane -> lane.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void itKeepsOnlyWhatRanWhileItRecorded() {
        tick();
        stop();
        tick();

        assertThat(Profiler.capture().rows())
                .extracting(Capture.Row::zone, Capture.Row::calls)
                .containsExactly(tuple(Zone.TICK, 1), tuple(INNER, 2));
        Profiler.clear();
        assertThat(Profiler.capture().lanes()).isEmpty();
    }

    @Test
    void aLaneOutlivesItsThreadButDoesNotKeepIt() throws InterruptedException {
        var thread = new WeakReference<>(Thread.ofPlatform().name("brief").start(ProfilerTest::tick));
        for (int tries = 0; tries < 100 && !thread.refersTo(null); tries++) {
            System.gc();
            Thread.sleep(10);
        }

        assertThat(thread.get()).isNull();
        assertThat(lane(Profiler.capture(), "brief").spans()).isNotEmpty();
    }

    @Test
    void aSectionLastsUntilTheNextAndCountsOnlyWithinItsWhole() {
        onThread("drawing", () -> {
            SHADOWS.openAsSectionOf(Zone.FRAME);
            try (var _ = Zone.FRAME.open()) {
                SHADOWS.openAsSectionOf(Zone.FRAME);
                MODELS.openAsSectionOf(Zone.FRAME);
                MODELS.openAsSectionOf(Zone.FRAME);
            }
        });

        assertThat(lane(Profiler.capture(), "drawing").spans())
                .extracting(Capture.Span::zone, Capture.Span::depth)
                .containsExactly(tuple(Zone.FRAME, 0), tuple(SHADOWS, 1), tuple(MODELS, 1));
    }

    @Test
    void aFullRingKeepsTheNewestAndNoZoneAllocates() {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        onThread("busy", () -> {
            int allocating = 0;
            for (int i = 0; i < 100_000; i++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                tick();
                allocating += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
            }
            // The first makes the ring, and the JVM allocates a little when it compiles.
            assertThat(allocating).isBetween(1, 5);
            Zone.FRAME.open().close();
        });

        Capture.Lane all = lane(Profiler.capture(), "busy");
        assertThat(all.overflowed()).isTrue();
        assertThat(all.spans().size()).isEqualTo((1 << 18) - 1);
        assertThat(all.spans().getLast().zone()).isEqualTo(Zone.FRAME);
        assertThat(lane(Profiler.capture(2), "busy").spans()).hasSize(2 * 3 + 1);
    }

    @Test
    void manyThreadsDoNotGrowItWithoutEnd() {
        for (int i = 0; i < 30; i++) {
            onThread("match " + i, ProfilerTest::tick);
        }

        assertThat(Profiler.capture().lanes())
                .hasSizeLessThanOrEqualTo(13)
                .extracting(Capture.Lane::name)
                .contains("match 29");
    }

    @Test
    void aFrameHasTheGpusWorkWithinIt() {
        var pass = new Zone(Group.GPU, "Models");
        for (int nanos = 1000; nanos <= 2000; nanos += 1000) {
            try (var _ = Zone.FRAME.open()) {
                Profiler.report(
                        "GPU",
                        System.nanoTime(),
                        new Profiler.Part(Zone.GPU, nanos),
                        List.of(new Profiler.Part(pass, nanos)));
                LockSupport.parkNanos(100_000);
            }
        }

        Capture capture = Profiler.capture();
        assertThat(capture.within(capture.of(Zone.FRAME).getLast()).of(pass))
                .extracting(Capture.Span::nanos)
                .containsExactly(2000L);
    }

    @Test
    void aTraceNestsNamesItsThreadsAndKeepsNamesAsText() throws IOException {
        onThread("a \"thread\"", ProfilerTest::tick);
        Path file = folder.resolve("trace.json");
        TraceFile.write(
                new Capture(
                        Profiler.capture().lanes(), List.of(new Capture.Memory(5000, 1_000_000, 2_000_000, 3_500_000))),
                file);

        List<Fields> events = ((List<?>)
                        Objects.requireNonNull(((Fields) Json.parse(Files.readString(file))).get("traceEvents")))
                .stream().map(Fields.class::cast).toList();
        List<Fields> slices =
                events.stream().filter(event -> "X".equals(event.get("ph"))).toList();
        assertThat(slices).extracting(slice -> slice.get("name")).containsExactly("Tick", INNER.name(), INNER.name());
        assertThat(List.of(
                        begin(slices.get(0)),
                        begin(slices.get(1)),
                        end(slices.get(1)),
                        begin(slices.get(2)),
                        end(slices.get(2)),
                        end(slices.get(0))))
                .isSorted();
        assertThat(events)
                .extracting(event -> event.get("name"), event -> event.get("tid"), event -> event.get("args"))
                .contains(tuple("thread_name", slices.getFirst().get("tid"), Fields.of("name", "a \"thread\"")));
        assertThat(Files.readString(file))
                .contains("\"ph\":\"C\",\"name\":\"Video memory\"", "\"ts\":5.000,\"args\":{\"MB\":3.5}");
    }

    private static long nanos(Fields slice, String field) {
        return Math.round(((Number) Objects.requireNonNull(slice.get(field))).doubleValue() * 1000);
    }

    private static long begin(Fields slice) {
        return nanos(slice, "ts");
    }

    private static long end(Fields slice) {
        return begin(slice) + nanos(slice, "dur");
    }

    @Test
    void flightRecorderGetsTheSameZonesWithNoOtherReasonToRecord() throws IOException {
        stop();
        Path file = folder.resolve("zones.jfr");
        try (var recording = new Recording()) {
            recording.start();
            onThread("flying", () -> {
                tick();
                tick();
            });
            Profiler.report("importer 1", 0, new Profiler.Part(new Zone(Group.COOK, "a.png"), 7000), List.of());
            recording.stop();
            recording.dump(file);
        }

        assertThat(Profiler.isOn()).isFalse();
        Map<String, List<RecordedEvent>> events = RecordingFile.readAllEvents(file).stream()
                .collect(Collectors.groupingBy(event -> event.getEventType().getName()));
        List<RecordedEvent> zones = Objects.requireNonNull(events.get("sandtable.Zone"));
        assertThat(zones)
                .extracting(event -> event.getString("name"))
                .containsExactly(INNER.name(), INNER.name(), "Tick", INNER.name(), INNER.name(), "Tick");
        assertThat(zones.get(5).getThread().getJavaName()).isEqualTo("flying");
        assertThat(List.of(
                        zones.get(2).getEndTime(),
                        zones.get(5).getStartTime(),
                        zones.get(3).getStartTime(),
                        zones.get(4).getEndTime(),
                        zones.get(5).getEndTime()))
                .isSorted();
        assertThat(events.get("sandtable.ReportedZone"))
                .extracting(
                        event -> event.getString("group"),
                        event -> event.getDuration("time").toNanos())
                .containsExactly(tuple("cook", 7000L));
    }
}
