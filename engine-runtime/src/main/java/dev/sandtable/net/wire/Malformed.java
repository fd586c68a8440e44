package dev.sandtable.net.wire;

/** What came over the wire breaks the protocol. Whoever sent it is dropped. */
public final class Malformed extends RuntimeException {
    public Malformed(String what) {
        super(what);
    }
}
