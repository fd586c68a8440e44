package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.WireReader;
import dev.sandtable.asset.WireWriter;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** What the cooker and its child say to each other, over the child's standard input and output. */
sealed interface Message {
    int VERSION = 1;
    int MARK = 0xC00C_ED01;

    /** To the child. */
    record Job(AssetKey key) implements Message {}

    /** Sent as each read happens, so that a job that crashes still has a watch list. */
    record Saw(AssetKey key, Outcome.Read read, Stamp stamp) implements Message {}

    record Done(Outcome outcome) implements Message {}

    default void send(DataOutputStream pipe) throws IOException {
        var out = new WireWriter("message", VERSION);
        switch (this) {
            case Job(AssetKey key) -> out.integer(0).key(key);
            case Saw(AssetKey key, Outcome.Read read, Stamp stamp) -> {
                read.write(out.integer(1).key(key));
                stamp.write(out);
            }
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

    /** Skips anything else, such as what a JVM or a native library prints. Throws when the other side has gone. */
    static Message receive(DataInputStream pipe) throws IOException {
        int last = 0;
        while (last != MARK) {
            last = last << 8 | pipe.readUnsignedByte();
        }
        var bytes = new byte[pipe.readInt()];
        pipe.readFully(bytes);
        var in = new WireReader(bytes, "message", VERSION);
        return switch (in.integer()) {
            case 0 -> new Job(in.key());
            case 1 -> new Saw(in.key(), Outcome.Read.read(in), Stamp.read(in));
            default -> new Done(Outcome.read(in));
        };
    }
}
