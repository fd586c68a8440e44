package dev.sandtable.code;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Objects;
import java.util.TreeMap;

/** The bytes of {@link Compiled}, in a cache or a pack, either of which guards them with a hash. */
public final class CompiledFormat {
    private CompiledFormat() {}

    public static byte[] encode(Compiled code) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(bytes)) {
            out.writeInt(code.api());
            out.writeUTF(code.fingerprint());
            out.writeInt(code.classes().size());
            for (var entry : code.classes().entrySet()) {
                out.writeUTF(entry.getKey());
                out.writeUTF(Objects.requireNonNull(code.sources().get(entry.getKey())));
                out.writeInt(entry.getValue().length);
                out.write(entry.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static Compiled decode(byte[] bytes) {
        try (var in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            int api = in.readInt();
            String fingerprint = in.readUTF();
            var classes = new TreeMap<String, byte[]>();
            var sources = new HashMap<String, String>();
            for (int left = in.readInt(); left > 0; left--) {
                String name = in.readUTF();
                sources.put(name, in.readUTF());
                classes.put(name, in.readNBytes(in.readInt()));
            }
            return new Compiled(api, fingerprint, classes, sources);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
