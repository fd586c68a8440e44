package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.WireReader;
import dev.sandtable.asset.WireWriter;
import dev.sandtable.core.Hash;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** What the cooker and its child say to each other, over the child's standard input and output. */
sealed interface Message {
    int VERSION = 2;
    int MAX_BYTES = 64 << 20;
    int MARK = 0xC00C_ED01;

    /** Why a job is run. */
    enum Purpose {
        RESULT,
        /** Someone is waiting to see it, so a {@link Draft} is welcome first. */
        HURRY,
        /** Only to load and compile the importer's code. Nothing is stored or answered. */
        REHEARSAL
    }

    /** To the child. */
    record Job(AssetKey key, Purpose purpose) implements Message {}

    /** A rough version, to show until the job is done. */
    record Draft(AssetKey key, Hash blob) implements Message {}

    /** Sent as each read happens, so that a job that crashes still has a watch list. */
    record Saw(AssetKey key, Outcome.Read read, Stamp stamp) implements Message {}

    /** For the profiler, just before {@link Done}. */
    record Took(AssetKey key, String thread, int micros) implements Message {}

    record Done(Outcome outcome) implements Message {}

    default void send(DataOutputStream pipe) throws IOException {
        var out = new WireWriter("message", VERSION);
        switch (this) {
            case Job(AssetKey key, Purpose purpose) -> out.integer(0).key(key).choice(purpose);
            case Draft(AssetKey key, Hash blob) -> out.integer(3).key(key).text(blob.hex());
            case Saw(AssetKey key, Outcome.Read read, Stamp stamp) -> {
                read.write(out.integer(1).key(key));
                stamp.write(out);
            }
            case Took(AssetKey key, String thread, int micros) ->
                out.integer(4).key(key).text(thread).integer(micros);
            case Done(Outcome outcome) -> outcome.write(out.integer(2));
        }
        byte[] bytes = out.toBytes();
        synchronized (pipe) {
            pipe.writeInt(MARK);
            pipe.writeInt(bytes.length);
            pipe.write(bytes);
            pipe.flush();
        }
    }

    /** Skips anything else, such as what a JVM or a native library prints. Throws if the other side is gone or garbled. */
    static Message receive(DataInputStream pipe) throws IOException {
        int last = 0;
        while (last != MARK) {
            last = last << 8 | pipe.readUnsignedByte();
        }
        int length = pipe.readInt();
        if (length < 0 || length > MAX_BYTES) {
            throw new IOException("a message claims " + length + " bytes");
        }
        byte[] bytes = pipe.readNBytes(length);
        try {
            var in = new WireReader(bytes, "message", VERSION);
            return switch (in.integer()) {
                case 0 -> new Job(in.key(), in.choice(Purpose.values()));
                case 1 -> new Saw(in.key(), Outcome.Read.read(in), Stamp.read(in));
                case 2 -> new Done(Outcome.read(in));
                case 3 -> new Draft(in.key(), new Hash(in.text()));
                case 4 -> new Took(in.key(), in.text(), in.integer());
                default -> throw new IOException("a message is of no known kind");
            };
        } catch (RuntimeException e) {
            throw new IOException("a message is damaged", e);
        }
    }
}
