package dev.sandtable.trigger;

/** A statement cannot be carried out, and its trigger goes on after it. */
final class Skip extends RuntimeException {
    Skip(String why) {
        super(why, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    }

    String why() {
        return String.valueOf(getMessage());
    }
}
