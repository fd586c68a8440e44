package dev.sandtable.core.profile;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/** A capture in Chrome's Trace Event format, which Perfetto opens. */
public final class TraceFile {
    private static final int PROCESS = 1;

    private TraceFile() {}

    /** Does a command's work, and if there is a file, writes its trace there even if the work fails. */
    public static int around(@Nullable Path file, IntSupplier work) {
        if (file == null) {
            return work.getAsInt();
        }
        write(Capture.EMPTY, file); // A file that cannot be written is refused before the work.
        Profiler.clear();
        Profiler.set(Profiler.Reason.ASKED, true);
        try {
            return work.getAsInt();
        } finally {
            Profiler.set(Profiler.Reason.ASKED, false);
            Capture capture = Profiler.capture();
            write(capture, file);
            capture.lanes().stream()
                    .filter(Capture.Lane::overflowed)
                    .forEach(lane -> Log.warn(String.format(
                            Locale.ROOT,
                            "%s holds only the last %,d zones of the thread \"%s\". Trace a shorter run to see its start.",
                            file,
                            lane.spans().size(),
                            lane.name())));
        }
    }

    /** Throws {@link BadInput}. */
    public static void write(Capture capture, Path file) {
        var bytes = new ByteArrayOutputStream();
        try {
            try (JsonGenerator out = JsonFactory.builder()
                    .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                    .build()
                    .createGenerator(ObjectWriteContext.empty(), bytes)) {
                write(capture, out);
            }
            AtomicFile.write(file, bytes.toByteArray());
        } catch (IOException e) {
            throw BadInput.io(file, "written", e);
        }
    }

    private static void write(Capture capture, JsonGenerator out) {
        out.writeStartObject();
        out.writeStringProperty("displayTimeUnit", "ms");
        out.writeArrayPropertyStart("traceEvents");
        name(out, "process_name", PROCESS, "Sandtable");
        int thread = PROCESS;
        for (Capture.Lane lane : capture.lanes()) {
            name(out, "thread_name", ++thread, lane.name());
            for (Capture.Span span : lane.spans()) {
                begin(out, "X", span.zone().name(), thread);
                out.writeStringProperty("cat", span.zone().group().name().toLowerCase(Locale.ROOT));
                micros(out, "ts", span.start());
                micros(out, "dur", span.nanos());
                out.writeEndObject();
            }
        }
        for (Capture.Memory memory : capture.memory()) {
            counter(out, "Allocation", "MB/s", memory.at(), memory.allocatedPerSecond());
            counter(out, "Heap", "MB", memory.at(), memory.heapBytes());
            counter(out, "Video memory", "MB", memory.at(), memory.videoBytes());
        }
        out.writeEndArray();
        out.writeEndObject();
    }

    private static void name(JsonGenerator out, String kind, int thread, String name) {
        begin(out, "M", kind, thread);
        out.writeObjectPropertyStart("args");
        out.writeStringProperty("name", name);
        out.writeEndObject();
        out.writeEndObject();
    }

    private static void counter(JsonGenerator out, String name, String unit, long at, long bytes) {
        begin(out, "C", name, PROCESS);
        micros(out, "ts", at);
        out.writeObjectPropertyStart("args");
        out.writeNumberProperty(unit, bytes / 1e6);
        out.writeEndObject();
        out.writeEndObject();
    }

    private static void begin(JsonGenerator out, String phase, String name, int thread) {
        out.writeStartObject();
        out.writeStringProperty("ph", phase);
        out.writeStringProperty("name", name);
        out.writeNumberProperty("pid", PROCESS);
        out.writeNumberProperty("tid", thread);
    }

    /** Exact, since a rounded end could fall outside its parent's. */
    private static void micros(JsonGenerator out, String field, long nanos) {
        out.writeNumberProperty(field, BigDecimal.valueOf(nanos, 3));
    }
}
