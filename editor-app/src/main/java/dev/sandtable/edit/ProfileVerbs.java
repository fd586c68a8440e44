package dev.sandtable.edit;

import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.profile.Capture;
import dev.sandtable.core.profile.Profiler;
import dev.sandtable.core.profile.TraceFile;
import dev.sandtable.core.profile.Zone;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.verb.Verb;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The profiler, of which a process has one. */
public final class ProfileVerbs {
    /** How many frames, ticks, jobs and verbs the figures cover. */
    public static final int RECENT = 240;

    private static final Set<Zone.Group> OF_A_MATCH = EnumSet.of(Zone.Group.TICK, Zone.Group.TRIGGER, Zone.Group.GAME);

    private ProfileVerbs() {}

    /** The latest work, without that of earlier matches and of those in the background. Any thread. */
    public static Capture recent() {
        Capture all = Profiler.capture(RECENT);
        Map<String, Capture.Lane> newest = new LinkedHashMap<>();
        for (Capture.Lane lane : all.lanes()) {
            List<Capture.Span> spans = lane.spans().stream()
                    .filter(span -> lane.name().equals("match")
                            || !OF_A_MATCH.contains(span.zone().group()))
                    .toList();
            newest.put(lane.name(), new Capture.Lane(lane.name(), spans, lane.overflowed()));
        }
        return new Capture(List.copyOf(newest.values()), all.memory());
    }

    static Zone.Open time(Action action) {
        if (!Profiler.isOn()) {
            return Zone.Open.NONE;
        } else if (action instanceof Caller caller) {
            return time(caller.verb());
        }
        Verb verb = action.getClass().getAnnotation(Verb.class);
        return verb == null ? Zone.Open.NONE : new Zone(Zone.Group.VERB, verb.name()).open();
    }

    @Verb(
            name = "profile.start",
            label = "Start profiling",
            reversible = false,
            doc =
                    "Forgets the zones timed so far, and records until profile.stop, whether or not the Profiler panel shows.")
    public record Start() implements Action {
        @Override
        public Object run(Desk desk) {
            Profiler.clear();
            Profiler.set(Profiler.Reason.ASKED, true);
            return DONE;
        }
    }

    @Verb(
            name = "profile.stop",
            label = "Stop profiling",
            reversible = false,
            doc = "Ends what profile.start began. The zones stay, to be read or exported.")
    public record Stop() implements Action {
        @Override
        public Object run(Desk desk) {
            Profiler.set(Profiler.Reason.ASKED, false);
            return DONE;
        }
    }

    @Verb(
            name = "profile.read",
            label = "Read the profile",
            doc =
                    "Answers {recording, zones: [{group, name, last, mean, worst, calls}], memory: {allocatedPerSecond, heapBytes, videoBytes}}, in milliseconds, over the last 240 frames, ticks, jobs and verbs.")
    public record Read() implements Action {
        @Override
        public Object run(Desk desk) {
            Capture capture = recent();
            return Fields.of("recording", Profiler.isRecording())
                    .with(
                            "zones",
                            capture.rows().stream()
                                    .map(row -> Fields.of("group", row.zone().group())
                                            .with("name", row.zone().name())
                                            .with("last", row.last())
                                            .with("mean", row.mean())
                                            .with("worst", row.worst())
                                            .with("calls", row.calls()))
                                    .toList())
                    .with(
                            "memory",
                            capture.memory().isEmpty()
                                    ? null
                                    : Schema.full(capture.memory().getLast()).with("at", null));
        }
    }

    @Verb(
            name = "profile.export",
            label = "Export a trace",
            reversible = false,
            doc = "Writes all that the profiler holds, from every thread, as a trace that Perfetto opens.")
    public record Export(
            @Doc("The file to write, such as trace.json.") String file) implements Action {
        @Override
        public Object run(Desk desk) {
            Capture capture = Profiler.capture();
            if (capture.lanes().isEmpty()) {
                throw new BadInput(
                        "",
                        "the profiler has recorded nothing",
                        "Show its panel or use profile.start, and then play or edit");
            }
            TraceFile.write(capture, Lookup.file(file));
            return DONE;
        }
    }
}
