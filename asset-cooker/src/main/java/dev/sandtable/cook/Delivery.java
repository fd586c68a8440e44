package dev.sandtable.cook;

import dev.sandtable.asset.WireReader;
import dev.sandtable.asset.WireWriter;
import java.util.List;

/**
 * One job's part of a {@link Batch}'s result.
 *
 * @param size of the blob
 * @param enclosed the blob as a zstd frame, if its place is {@code ENCLOSED}
 */
@SuppressWarnings("ArrayRecordComponent")
record Delivery(Outcome outcome, Place place, long size, byte[] enclosed) {
    private static final String KIND = "cooked batch";
    private static final int VERSION = 1;

    /** Where the blob is. */
    enum Place {
        ENCLOSED,
        VAULT,
        /** In the entry that has the outcome's {@link SharedEntry#soleName}. */
        SHARED_CACHE
    }

    static List<Delivery> parse(byte[] bytes) {
        var in = new WireReader(bytes, KIND, VERSION);
        return in.list(() -> new Delivery(Outcome.read(in), in.choice(Place.values()), in.wide(), in.bytes()));
    }

    static byte[] toBytes(List<Delivery> deliveries) {
        var out = new WireWriter(KIND, VERSION)
                .expect(deliveries.stream()
                        .mapToInt(delivery -> delivery.enclosed.length + 1024)
                        .sum());
        return out.list(deliveries, delivery -> {
                    delivery.outcome.write(out);
                    out.choice(delivery.place).wide(delivery.size).bytes(delivery.enclosed);
                })
                .toBytes();
    }
}
