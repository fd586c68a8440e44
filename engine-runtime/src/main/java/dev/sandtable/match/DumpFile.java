package dev.sandtable.match;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Versions;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.sim.NamedState;
import dev.sandtable.sim.Sim;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import org.msgpack.core.MessageUnpacker;

/** Reads and writes the states of consecutive ticks, one at a time. Every failure is a {@link BadInput}. */
public final class DumpFile implements AutoCloseable {
    static final Blocks FORMAT = new Blocks(Versions.first("dump"), "replay --dump");

    /** The ticks are {@code from} to {@code to}, both included. */
    record Header(int rules, int from, int to) {}

    private final Path file;
    private final InputStream stream;
    private final Blocks.Reader blocks;
    private final Header header;
    private int nextTick;

    DumpFile(Path file) {
        this.file = file;
        try {
            stream = new BufferedInputStream(Files.newInputStream(file));
            try {
                blocks = FORMAT.open(stream, file);
                header = blocks.next((in, _) -> unpackHeader(in)).orElseThrow(this::cutOff);
            } catch (IOException | BadInput e) {
                stream.close();
                throw e;
            }
        } catch (IOException e) {
            throw BadInput.io(file, "read", e);
        }
        nextTick = header.from;
    }

    /** Asks for the state at each tick in turn, {@code to} included. */
    public static void write(Path file, int from, int to, IntFunction<NamedState> stateAt) {
        try {
            AtomicFile.write(file, new byte[0]);
            try (OutputStream stream = Files.newOutputStream(file)) {
                FORMAT.begin(stream);
                FORMAT.append(
                        stream,
                        out -> out.packArrayHeader(3)
                                .packInt(Sim.RULES_VERSION)
                                .packInt(from)
                                .packInt(to));
                for (int tick = from; tick <= to; tick++) {
                    NamedState state = stateAt.apply(tick);
                    FORMAT.append(stream, new Moment(state, Fields.EMPTY)::pack);
                }
            }
        } catch (IOException e) {
            throw BadInput.io(file, "written", e);
        }
    }

    Header header() {
        return header;
    }

    /** For a tick of the header that comes after any asked for before. */
    NamedState read(int tick) {
        try {
            NamedState state;
            do {
                state = blocks.next((in, bytes) ->
                                Moment.unpack(in, bytes, FORMAT, file).state())
                        .orElseThrow(this::cutOff);
                FORMAT.require(state.tick() == nextTick++, file);
            } while (state.tick() < tick);
            return state;
        } catch (IOException e) {
            throw BadInput.io(file, "read", e);
        }
    }

    @Override
    public void close() {
        try {
            stream.close();
        } catch (IOException e) {
            throw BadInput.io(file, "read", e);
        }
    }

    private Header unpackHeader(MessageUnpacker in) throws IOException {
        FORMAT.require(in.unpackArrayHeader() == 3, file);
        var found = new Header(in.unpackInt(), in.unpackInt(), in.unpackInt());
        FORMAT.require(found.from >= 0 && found.from <= found.to && found.to <= Match.MOST_TICKS, file);
        return found;
    }

    private BadInput cutOff() {
        return new BadInput(file, "the dump is cut off", "Copy it again, or make it again with `replay --dump`");
    }
}
