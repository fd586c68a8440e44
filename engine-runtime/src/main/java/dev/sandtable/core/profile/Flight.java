package dev.sandtable.core.profile;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import jdk.jfr.Category;
import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.FlightRecorderListener;
import jdk.jfr.Frequency;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Recording;
import jdk.jfr.RecordingState;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;

/** Zones as Flight Recorder's events. Nothing here is loaded without its module, and no event class until it records. */
final class Flight {
    /** Times one zone after another. */
    interface Timer {
        void start();

        /** Does nothing unless it was started. */
        void stop(Zone zone);
    }

    @Name("sandtable.Zone")
    @Label("Zone")
    @Category("Sandtable")
    @StackTrace(false)
    static final class ZoneEvent extends Event implements Timer {
        static final List<String> GROUPS = Arrays.stream(Zone.Group.values())
                .map(group -> group.name().toLowerCase(Locale.ROOT))
                .toList();

        @Label("Group")
        String group = "";

        @Label("Name")
        String name = "";

        private transient boolean started;

        @Override
        public void start() {
            started = true;
            begin();
        }

        @Override
        public void stop(Zone zone) {
            if (started) {
                started = false;
                end();
                group = GROUPS.get(zone.group().ordinal());
                name = zone.name();
                commit();
            }
        }
    }

    @Name("sandtable.ReportedZone")
    @Label("Reported Zone")
    @Description("Work of the GPU or of the importer process, which ended shortly before this event")
    @Category("Sandtable")
    @StackTrace(false)
    static final class ReportedEvent extends Event {
        @Label("Lane")
        String lane = "";

        @Label("Group")
        String group = "";

        @Label("Name")
        String name = "";

        @Label("Time")
        @Timespan
        long time;
    }

    @Name("sandtable.Memory")
    @Label("Memory")
    @Category("Sandtable")
    @StackTrace(false)
    static final class MemoryEvent extends Event {
        @Label("Allocation")
        @DataAmount
        @Frequency
        long allocation;

        @Label("Heap")
        @DataAmount
        long heap;

        @Label("Video Memory")
        @DataAmount
        long video;
    }

    private Flight() {}

    /** Has zones timed whenever a recording runs, however it was started. This does not start the recorder. */
    static void follow() {
        FlightRecorder.addListener(new FlightRecorderListener() {
            @Override
            public void recorderInitialized(FlightRecorder recorder) {
                look(recorder);
            }

            @Override
            public void recordingStateChanged(Recording changed) {
                look(FlightRecorder.getFlightRecorder());
            }
        });
    }

    private static void look(FlightRecorder recorder) {
        Profiler.setFlying(
                recorder.getRecordings().stream().anyMatch(each -> each.getState() == RecordingState.RUNNING));
    }

    static Timer timer() {
        return new ZoneEvent();
    }

    static void report(String lane, Profiler.Part part) {
        var event = new ReportedEvent();
        event.lane = lane;
        event.group = ZoneEvent.GROUPS.get(part.zone().group().ordinal());
        event.name = part.zone().name();
        event.time = part.nanos();
        event.commit();
    }

    static void report(Capture.Memory memory) {
        var event = new MemoryEvent();
        event.allocation = memory.allocatedPerSecond();
        event.heap = memory.heapBytes();
        event.video = memory.videoBytes();
        event.commit();
    }
}
