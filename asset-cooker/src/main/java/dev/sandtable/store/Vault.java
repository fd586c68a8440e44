package dev.sandtable.store;

import dev.sandtable.core.Hash;
import java.io.IOException;

/** The part of a store whose entries are named by their hash, so that every download is verified. Any thread. */
public record Vault(SharedStore store) {
    public static final String FOLDER = "blobs/";

    public static String nameOf(Hash hash) {
        return FOLDER + hash.hex().substring(0, 2) + "/" + hash.hex();
    }

    /** Writes even what is there, which mends a damaged entry. */
    public Hash put(byte[] bytes) throws IOException {
        Hash hash = Hash.of(bytes);
        store.put(nameOf(hash), bytes);
        return hash;
    }

    public byte[] get(Hash hash) throws IOException {
        byte[] bytes = store.get(nameOf(hash)).orElseThrow(() -> new Lost(hash, "is missing"));
        if (!Hash.of(bytes).equals(hash)) {
            throw new Lost(hash, "is damaged");
        }
        return bytes;
    }

    /** The store answered, but not with these bytes. Asking again will not help. */
    public static final class Lost extends IOException {
        Lost(Hash hash, String state) {
            super(nameOf(hash) + " " + state);
        }
    }
}
