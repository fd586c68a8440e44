package dev.sandtable.cook;

import dev.sandtable.asset.WireWriter;
import dev.sandtable.core.Hash;
import dev.sandtable.project.StoreSettings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * The results that one store was lately seen to hold, so that an unchanged cook makes no request. A receipt runs out,
 * since the store may be pruned. A lost or damaged file costs only requests. Any thread.
 */
public final class Receipts {
    private static final Duration VALID = Duration.ofDays(1);
    private static final int BYTES_EACH = 2 * Long.BYTES;

    private final Path file;
    /** Epoch milliseconds, by the start of an outcome's hash. */
    private final Map<Long, Long> issued = new HashMap<>();

    private boolean dirty;

    Receipts(Path cache, StoreSettings store) {
        file = fileOf(cache, store);
        try {
            ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(file));
            while (in.remaining() >= BYTES_EACH) {
                issued.put(in.getLong(), in.getLong());
            }
        } catch (IOException _) {
            issued.clear();
        }
    }

    /** Has the next cook ask the store again for everything. */
    public static void discard(Path cache, StoreSettings store) {
        BlobStore.discard(fileOf(cache, store));
    }

    private static Path fileOf(Path cache, StoreSettings store) {
        return cache.resolve("receipts-"
                + Hash.of(store.location() + "\0" + store.endpoint()).hex().substring(0, 16));
    }

    synchronized boolean has(Outcome outcome) {
        return isValid(issued.getOrDefault(mark(outcome), 0L));
    }

    synchronized void add(Outcome outcome) {
        issued.put(mark(outcome), System.currentTimeMillis());
        dirty = true;
    }

    synchronized void save() {
        if (dirty) {
            issued.values().removeIf(time -> !isValid(time));
            ByteBuffer out = ByteBuffer.allocate(issued.size() * BYTES_EACH);
            issued.forEach((mark, time) -> out.putLong(mark).putLong(time));
            try {
                BlobStore.publish(file, out.array());
                dirty = false;
            } catch (IOException _) {
                // The index reports a cache that cannot be written.
            }
        }
    }

    private static boolean isValid(long time) {
        long age = System.currentTimeMillis() - time;
        return age >= 0 && age < VALID.toMillis();
    }

    private static long mark(Outcome outcome) {
        var out = new WireWriter("receipt", 1);
        outcome.write(out);
        return Long.parseUnsignedLong(Hash.of(out.toBytes()).hex(), 0, 16, 16);
    }
}
