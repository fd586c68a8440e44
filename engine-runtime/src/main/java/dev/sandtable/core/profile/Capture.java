package dev.sandtable.core.profile;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the profiler held at one moment. Times are nanoseconds from when it was last cleared. */
public record Capture(List<Lane> lanes, List<Memory> memory) {
    public static final Capture EMPTY = new Capture(List.of(), List.of());

    /** One call of a zone, within {@code depth} others. */
    public record Span(Zone zone, long start, long nanos, int depth) {
        static final Comparator<Span> IN_ORDER =
                Comparator.comparingLong(Span::start).thenComparingInt(Span::depth);

        public long end() {
            return start + nanos;
        }

        public double millis() {
            return nanos / 1e6;
        }
    }

    /**
     * The work of one thread, or of the GPU.
     *
     * @param overflowed whether its oldest spans have been lost
     */
    public record Lane(String name, List<Span> spans, boolean overflowed) {}

    public record Memory(long at, long allocatedPerSecond, long heapBytes, long videoBytes) {}

    /** A zone's calls, in milliseconds. Each includes the zones within it. */
    public record Row(Zone zone, long lastStart, double last, double worst, double total, int calls) {
        public Row and(Row other) {
            Row later = other.lastStart > lastStart ? other : this;
            return new Row(
                    zone,
                    later.lastStart,
                    later.last,
                    Math.max(worst, other.worst),
                    total + other.total,
                    calls + other.calls);
        }

        public double mean() {
            return total / calls;
        }
    }

    /** The calls of one zone, oldest first. */
    public List<Span> of(Zone zone) {
        return spans().filter(span -> span.zone().equals(zone))
                .sorted(Span.IN_ORDER)
                .toList();
    }

    /** By group, and within a group the costliest first. */
    public List<Row> rows() {
        Map<Zone, Row> rows = new LinkedHashMap<>();
        spans().forEach(span -> rows.merge(
                span.zone, new Row(span.zone, span.start, span.millis(), span.millis(), span.millis(), 1), Row::and));
        return rows.values().stream()
                .sorted(Comparator.comparing((Row row) -> row.zone().group()).thenComparingDouble(row -> -row.total()))
                .toList();
    }

    /** One of its spans with those within it; for a frame, also the GPU's work that began during it. */
    public Capture within(Span whole) {
        return new Capture(
                lanes.stream()
                        .map(lane -> new Lane(lane.name, inside(lane, whole), false))
                        .toList(),
                memory);
    }

    private static List<Span> inside(Lane lane, Span whole) {
        Span root = lane.spans.stream()
                .filter(span -> span.equals(whole)
                        || (whole.zone.equals(Zone.FRAME)
                                && span.zone.group() == Zone.Group.GPU
                                && span.depth == 0
                                && span.start >= whole.start
                                && span.start < whole.end()))
                .findFirst()
                .orElse(null);
        return root == null
                ? List.of()
                : lane.spans.stream()
                        .filter(span ->
                                span.depth >= root.depth && span.start >= root.start && span.end() <= root.end())
                        .toList();
    }

    private Stream<Span> spans() {
        return lanes.stream().flatMap(lane -> lane.spans.stream());
    }
}
