package dev.sandtable.match;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.match.Replay.Check;
import dev.sandtable.match.Replay.Stamped;
import dev.sandtable.sim.Order;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessagePackException;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;

/** Reads and writes replays, in the format that {@code docs/playing.md} gives. Every failure is a {@link BadInput}. */
public final class ReplayFile {
    public static final int VERSION = 1;

    /** For the file, and for what it unpacks to. */
    static final int LIMIT_BYTES = 256 << 20;

    private static final byte[] MAGIC = "sandtable-replay".getBytes(US_ASCII);
    private static final int MOST_ENTRIES = 4_000_000;
    private static final int ORDER = 0;
    private static final int CHECK = 1;
    private static final int END = 2;

    static {
        // Otherwise MessagePack reads memory through sun.misc.Unsafe, and the JVM warns.
        System.setProperty("msgpack.universal-buffer", "true");
    }

    private ReplayFile() {}

    public static void write(Path file, Replay replay) {
        var bytes = new ByteArrayOutputStream();
        try {
            byte[] body = pack(replay);
            if (body.length > LIMIT_BYTES) {
                throw tooLarge(file);
            }
            bytes.write(MAGIC);
            bytes.write(VERSION);
            try (var zstd = new ZstdOutputStreamNoFinalizer(bytes)) {
                zstd.setChecksum(true).write(body);
            }
            AtomicFile.write(file, bytes.toByteArray());
        } catch (IOException e) {
            throw BadInput.io(file, "written", e);
        }
    }

    public static Replay read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
                throw new BadInput(file, "it is not a Sandtable replay", "Give a file that `play --record` wrote");
            }
            int version = in.read();
            if (version > VERSION) {
                throw new BadInput(
                        file,
                        "it has replay format " + version + ", and this Sandtable reads up to " + VERSION,
                        "Update Sandtable");
            }
            if (version < 1) {
                throw damaged(file);
            }
            if (Files.size(file) > LIMIT_BYTES) {
                throw tooLarge(file);
            }
            return unpack(in, file);
        } catch (IOException e) {
            throw BadInput.io(file, "read", e);
        }
    }

    private static byte[] pack(Replay replay) throws IOException {
        try (MessageBufferPacker out = MessagePack.newDefaultBufferPacker()) {
            out.packArrayHeader(4).packInt(replay.rules()).packLong(replay.seed());
            out.packString(LevelFile.write(replay.level()))
                    .packString(replay.catalog().toJson());
            Map<Integer, long[]> lastUnits = new HashMap<>();
            int next = 0;
            for (Check check : replay.checks()) {
                for (;
                        next < replay.orders().size()
                                && replay.orders().get(next).tick() < check.tick();
                        next++) {
                    pack(replay.orders().get(next), lastUnits, out);
                }
                out.packArrayHeader(3).packInt(check.tick() == replay.ticks() ? END : CHECK);
                out.packInt(check.tick()).packLong(check.checksum());
            }
            return out.toByteArray();
        }
    }

    private static void pack(Stamped stamped, Map<Integer, long[]> lastUnits, MessagePacker out) throws IOException {
        Order order = stamped.order();
        out.packArrayHeader(9).packInt(ORDER).packInt(stamped.tick());
        out.packInt(order.kind().ordinal()).packInt(order.player());
        if (Arrays.equals(order.units(), lastUnits.put(order.player(), order.units()))) {
            out.packNil();
        } else {
            out.packArrayHeader(order.units().length);
            for (long id : order.units()) {
                out.packLong(id);
            }
        }
        out.packInt(order.x()).packInt(order.z()).packLong(order.target()).packBoolean(order.queued());
    }

    private static Replay unpack(InputStream compressed, Path file) {
        try (var zstd = new ZstdInputStreamNoFinalizer(compressed)) {
            byte[] body = zstd.readNBytes(LIMIT_BYTES);
            if (zstd.read() >= 0) {
                throw tooLarge(file);
            }
            try (MessageUnpacker in = MessagePack.newDefaultUnpacker(body)) {
                return unpack(in, body.length, file);
            }
        } catch (IOException | MessagePackException e) {
            BadInput error = damaged(file);
            error.initCause(e);
            throw error;
        }
    }

    private static Replay unpack(MessageUnpacker in, int bytes, Path file) throws IOException {
        require(in.unpackArrayHeader() == 4, file);
        int rules = in.unpackInt();
        long seed = in.unpackLong();
        Level level = LevelFile.read(in.unpackString(), file);
        Catalog catalog = Catalog.fromJson(in.unpackString(), file);
        var orders = new ArrayList<Stamped>();
        var checks = new ArrayList<Check>();
        Map<Integer, long[]> lastUnits = new HashMap<>();
        int earliest = 0;
        for (int entry = ORDER; entry != END; ) {
            int fields = in.unpackArrayHeader();
            entry = in.unpackInt();
            int tick = in.unpackInt();
            require(tick >= earliest && tick <= Match.MOST_TICKS && orders.size() < MOST_ENTRIES, file);
            earliest = tick;
            if (entry == ORDER) {
                require(fields == 9, file);
                orders.add(new Stamped(tick, unpackOrder(in, bytes, lastUnits, file)));
            } else {
                boolean repeats = !checks.isEmpty() && checks.getLast().tick() == tick;
                require(fields == 3 && (entry == CHECK || entry == END) && !repeats, file);
                checks.add(new Check(tick, in.unpackLong()));
            }
        }
        return new Replay(rules, level, catalog, seed, orders, checks);
    }

    private static Order unpackOrder(MessageUnpacker in, int bytes, Map<Integer, long[]> lastUnits, Path file)
            throws IOException {
        int kind = in.unpackInt();
        int player = in.unpackInt();
        require(kind >= 0 && kind < Order.Kind.values().length, file);
        if (!in.tryUnpackNil()) {
            int count = in.unpackArrayHeader();
            require(count <= Math.min(Entities.MOST, bytes - in.getTotalReadBytes()), file);
            var ids = new long[count];
            for (int i = 0; i < count; i++) {
                ids[i] = in.unpackLong();
            }
            lastUnits.put(player, ids);
        }
        long[] units = lastUnits.get(player);
        if (units == null) {
            throw damaged(file);
        }
        return new Order(
                Order.Kind.values()[kind],
                player,
                units,
                in.unpackInt(),
                in.unpackInt(),
                in.unpackLong(),
                in.unpackBoolean());
    }

    private static void require(boolean sound, Path file) {
        if (!sound) {
            throw damaged(file);
        }
    }

    private static BadInput damaged(Path file) {
        return new BadInput(file, "the replay is damaged or cut off", "Copy it again, or record it again");
    }

    private static BadInput tooLarge(Path file) {
        return new BadInput(
                file, "the replay is over the limit of " + (LIMIT_BYTES >> 20) + " MB", "Record a shorter match");
    }
}
