package dev.sandtable.net.relay;

import dev.sandtable.net.wire.Reason;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A relay's figures since it started. The first three are of this moment.
 *
 * @param memoryBytes what counts against {@link Relay.Capacity#memoryBytes}
 * @param bytesIn of messages and datagrams, without QUIC's own; as is {@code bytesOut}
 * @param drops clients refused or dropped, with an entry for every reason
 */
public record Stats(
        int rooms,
        int clients,
        long memoryBytes,
        long turns,
        long orders,
        long bytesIn,
        long bytesOut,
        long halts,
        Map<Reason, Long> drops,
        Delay delay) {
    /**
     * How long after its time each turn had been sent to all the clients of its room.
     *
     * @param counts of the turns within each of {@link #BOUNDS_MILLIS} but not the one before, and then of the rest
     */
    public record Delay(List<Long> counts, double sumMillis) {
        public static final List<Double> BOUNDS_MILLIS =
                List.of(0.5, 1.0, 2.0, 3.0, 5.0, 7.5, 10.0, 15.0, 25.0, 50.0, 100.0, 250.0, 1000.0);

        public long count() {
            return counts.stream().mapToLong(Long::longValue).sum();
        }

        /** The least bound that so large a share of the turns was within, or infinity. */
        public double quantileMillis(double share) {
            long within = 0;
            for (int i = 0; i < BOUNDS_MILLIS.size(); i++) {
                within += counts.get(i);
                if (within >= share * count()) {
                    return BOUNDS_MILLIS.get(i);
                }
            }
            return Double.POSITIVE_INFINITY;
        }

        public Delay since(Delay earlier) {
            return new Delay(
                    IntStream.range(0, counts.size())
                            .mapToObj(i -> counts.get(i) - earlier.counts.get(i))
                            .toList(),
                    sumMillis - earlier.sumMillis);
        }
    }
}
