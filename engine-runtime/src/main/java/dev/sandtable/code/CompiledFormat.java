package dev.sandtable.code;

import dev.sandtable.core.BadInput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Objects;
import java.util.TreeMap;

/** The bytes of {@link Compiled}, in a cache or a pack, either of which guards them with a hash. */
public final class CompiledFormat {
    private static final int MOST_CLASSES = 100_000;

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

    /** Throws {@link BadInput} that names {@code file}. */
    public static Compiled decode(byte[] bytes, Object file) {
        try (var in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            int api = in.readInt();
            String fingerprint = in.readUTF();
            var classes = new TreeMap<String, byte[]>();
            var sources = new HashMap<String, String>();
            for (int left = count(in, MOST_CLASSES); left > 0; left--) {
                String name = in.readUTF();
                sources.put(name, in.readUTF());
                classes.put(name, in.readNBytes(count(in, bytes.length)));
            }
            return new Compiled(api, fingerprint, classes, sources);
        } catch (IOException _) {
            throw new BadInput(
                    file,
                    "the game's compiled code is damaged, or has over " + MOST_CLASSES + " classes",
                    "Install the game again");
        }
    }

    private static int count(DataInputStream in, int most) throws IOException {
        int count = in.readInt();
        if (count < 0 || count > Math.min(most, in.available())) {
            throw new EOFException();
        }
        return count;
    }
}
