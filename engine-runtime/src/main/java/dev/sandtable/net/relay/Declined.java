package dev.sandtable.net.relay;

/** A wish that cannot be granted now, which a well-behaved client may have sent before it knew. */
final class Declined extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Declined(String why) {
        super(why, null, false, false);
    }

    static void unless(boolean granted, String why) {
        if (!granted) {
            throw new Declined(why);
        }
    }
}
