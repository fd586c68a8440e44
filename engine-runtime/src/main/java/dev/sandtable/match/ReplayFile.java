package dev.sandtable.match;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Versions;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Level;
import dev.sandtable.match.Replay.Check;
import dev.sandtable.match.Replay.Stamped;
import dev.sandtable.sim.Order;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessageUnpacker;

/** Reads and writes replays, in the format that {@code docs/replays.md} gives. Every failure is a {@link BadInput}. */
public final class ReplayFile {
    static final Blocks FORMAT = new Blocks(Versions.first("replay"), "play --record");

    private static final int MOST_ORDERS = 4_000_000;
    private static final int MOST_IDS = 32_000_000;

    private record Header(
            int rules,
            String code,
            long seed,
            Level level,
            Catalog catalog,
            @Nullable Moment origin) {}

    private final Path file;
    private final List<Stamped> orders = new ArrayList<>();
    private final List<Check> checks = new ArrayList<>();
    private final Map<Integer, long[]> lastUnits = new HashMap<>();
    private final List<Replay.Bookmark> bookmarks = new ArrayList<>();
    private @Nullable AmendmentRun edits;
    private long unpackedBytes;
    private int idsLeft = MOST_IDS;

    private ReplayFile(Path file) {
        this.file = file;
    }

    public static void write(Path file, Replay replay) {
        var bytes = new ByteArrayOutputStream();
        try {
            var writer = new ReplayWriter(bytes, replay);
            if (!replay.cutOff()) {
                writer.end();
            }
            requireWithinLimit(Math.max(writer.unpackedBytes(), bytes.size()), file);
            AtomicFile.write(file, bytes.toByteArray());
        } catch (IOException e) {
            throw BadInput.io(file, "written", e);
        }
    }

    /** A file that ends early gives a replay up to its last whole checksum. */
    public static Replay read(Path file) {
        try (var in = new BufferedInputStream(Files.newInputStream(file))) {
            Blocks.Reader blocks = FORMAT.open(in, file);
            requireWithinLimit(Files.size(file), file);
            return new ReplayFile(file).readBlocks(blocks, in);
        } catch (IOException e) {
            throw BadInput.io(file, "read", e);
        }
    }

    private Replay readBlocks(Blocks.Reader blocks, InputStream in) throws IOException {
        Header header = blocks.next(this::unpackHeader)
                .orElseThrow(() -> new BadInput(
                        file, "the replay is cut off before its first tick", "Copy it again, or record it again"));
        Optional<Boolean> more;
        do {
            more = blocks.next((block, bytes) -> unpackStretch(header, block, bytes));
        } while (more.orElse(false));
        require(in.read() < 0);
        return new Replay(
                header.rules,
                header.code,
                header.level,
                header.catalog,
                header.seed,
                header.origin,
                orders,
                checks,
                more.isEmpty(),
                bookmarks,
                file.toString());
    }

    private Header unpackHeader(MessageUnpacker in, int bytes) throws IOException {
        unpackedBytes = bytes;
        require(in.unpackArrayHeader() == 7);
        var header = new Header(
                in.unpackInt(),
                in.unpackString(),
                in.unpackLong(),
                FORMAT.level(in.unpackString(), file),
                Catalog.fromJson(in.unpackString(), file),
                in.tryUnpackNil() ? null : Moment.unpack(in, bytes, FORMAT, file));
        checks.add(new Check(header.origin == null ? 0 : header.origin.state().tick(), in.unpackLong()));
        return header;
    }

    /** False for the block that ends the replay. */
    private boolean unpackStretch(Header header, MessageUnpacker in, int bytes) throws IOException {
        unpackedBytes += bytes;
        requireWithinLimit(unpackedBytes, file);
        if (in.tryUnpackNil()) {
            return false;
        } else if (in.getNextFormat().getValueType().isMapType()) {
            for (int left = in.unpackMapHeader(); left > 0; left--) {
                var bookmark = new Replay.Bookmark(in.unpackInt(), in.unpackString());
                require(bookmark.tick() >= 0 && bookmark.tick() <= Match.MOST_TICKS);
                require(bookmark.name().length() <= Replay.Bookmark.LONGEST_NAME
                        && bookmarks.size() < Replay.Bookmark.MOST);
                bookmarks.add(bookmark);
            }
            return false;
        }
        require(in.unpackArrayHeader() == 3);
        int earliest = checks.getLast().tick();
        var check = new Check(in.unpackInt(), in.unpackLong());
        require(check.tick() > earliest && check.tick() <= Match.MOST_TICKS);
        checks.add(check);
        for (int left = in.unpackArrayHeader(); left > 0; left--) {
            int fields = in.unpackArrayHeader();
            require((fields == 9 || fields == AmendmentRun.FIELDS) && orders.size() < MOST_ORDERS);
            int tick = in.unpackInt();
            require(tick >= earliest && tick < check.tick());
            earliest = tick;
            if (fields == 9) {
                orders.add(new Stamped(tick, unpackOrder(in, bytes)));
            } else {
                edits = edits == null ? new AmendmentRun(header.level, header.catalog) : edits;
                orders.add(new Stamped(tick, edits.unpack(in, FORMAT, file)));
                requireWithinLimit(unpackedBytes + edits.grownBytes(), file);
            }
        }
        return true;
    }

    private Order unpackOrder(MessageUnpacker in, int bytes) throws IOException {
        int kind = in.unpackInt();
        int player = in.unpackInt();
        require(kind >= 0 && kind < Order.Kind.values().length && kind != Order.Kind.EDIT.ordinal());
        if (!in.tryUnpackNil()) {
            int count = in.unpackArrayHeader();
            require(count <= Math.min(Entities.MOST, bytes - in.getTotalReadBytes()));
            idsLeft -= count;
            require(idsLeft >= 0);
            var ids = new long[count];
            for (int i = 0; i < count; i++) {
                ids[i] = in.unpackLong();
            }
            lastUnits.put(player, ids);
        }
        long[] units = lastUnits.get(player);
        if (units == null) {
            throw FORMAT.damaged(file);
        }
        return new Order(
                Order.Kind.values()[kind],
                player,
                units,
                in.unpackInt(),
                in.unpackInt(),
                in.unpackLong(),
                in.unpackBoolean(),
                in.unpackString());
    }

    private void require(boolean sound) {
        FORMAT.require(sound, file);
    }

    private static void requireWithinLimit(long bytes, Path file) {
        if (bytes > Blocks.LIMIT_BYTES) {
            throw new BadInput(
                    file,
                    "the replay is over the limit of " + (Blocks.LIMIT_BYTES >> 20) + " MB",
                    "Record a shorter match");
        }
    }
}
