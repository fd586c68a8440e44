package dev.sandtable.match;

import dev.sandtable.level.LevelFile;
import dev.sandtable.match.Replay.Check;
import dev.sandtable.match.Replay.Stamped;
import dev.sandtable.sim.Order;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessagePacker;

/** Writes a replay a checksum at a time, so that whatever has been written can be played. */
final class ReplayWriter {
    private final OutputStream stream;
    private final Map<Integer, long[]> lastUnits = new HashMap<>();
    private final Replay start;
    private @Nullable AmendmentRun edits;
    private int ordersWritten;
    private long unpackedBytes;

    /** Writes all of the replay but its end. */
    ReplayWriter(OutputStream stream, Replay replay) throws IOException {
        this.stream = stream;
        start = replay;
        ReplayFile.FORMAT.begin(stream);
        unpackedBytes = ReplayFile.FORMAT.append(stream, out -> {
            out.packArrayHeader(7)
                    .packInt(replay.rules())
                    .packString(replay.code())
                    .packLong(replay.seed());
            out.packString(LevelFile.write(replay.level()))
                    .packString(replay.catalog().toJson());
            if (replay.origin() instanceof Moment origin) {
                origin.pack(out);
            } else {
                out.packNil();
            }
            out.packLong(replay.checks().getFirst().checksum());
        });
        for (Check check : replay.checks().subList(1, replay.checks().size())) {
            append(replay.orders(), check);
        }
    }

    /** Writes a checksum, with those of the match's orders that came before it and after the last. */
    void append(List<Stamped> orders, Check check) throws IOException {
        int from = ordersWritten;
        while (ordersWritten < orders.size() && orders.get(ordersWritten).tick() < check.tick()) {
            ordersWritten++;
        }
        unpackedBytes += ReplayFile.FORMAT.append(stream, out -> {
            out.packArrayHeader(3).packInt(check.tick()).packLong(check.checksum());
            out.packArrayHeader(ordersWritten - from);
            for (Stamped stamped : orders.subList(from, ordersWritten)) {
                pack(stamped, out);
            }
        });
    }

    void end() throws IOException {
        unpackedBytes += ReplayFile.FORMAT.append(stream, out -> {
            if (start.bookmarks().isEmpty()) {
                out.packNil();
                return;
            }
            out.packMapHeader(start.bookmarks().size());
            for (Replay.Bookmark bookmark : start.bookmarks()) {
                out.packInt(bookmark.tick()).packString(bookmark.name());
            }
        });
    }

    long unpackedBytes() {
        return unpackedBytes + (edits == null ? 0 : edits.grownBytes());
    }

    private void pack(Stamped stamped, MessagePacker out) throws IOException {
        if (stamped.amendment() instanceof Amendment edit) {
            edits = edits == null ? new AmendmentRun(start.level(), start.catalog()) : edits;
            edits.pack(edit, out.packArrayHeader(AmendmentRun.FIELDS).packInt(stamped.tick()));
            return;
        }
        Order order = stamped.order();
        out.packArrayHeader(9).packInt(stamped.tick());
        out.packInt(order.kind().ordinal()).packInt(order.player());
        if (Arrays.equals(order.units(), lastUnits.put(order.player(), order.units()))) {
            out.packNil();
        } else {
            out.packArrayHeader(order.units().length);
            for (long id : order.units()) {
                out.packLong(id);
            }
        }
        out.packInt(order.x())
                .packInt(order.z())
                .packLong(order.target())
                .packBoolean(order.queued())
                .packString(order.words());
    }
}
