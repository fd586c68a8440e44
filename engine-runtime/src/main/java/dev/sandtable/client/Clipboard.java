package dev.sandtable.client;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The system's, as a host lends it. Used on the host's thread. */
public record Clipboard(Supplier<String> read, Consumer<String> write) {
    private static final int LONGEST = 1000;

    /** One that nothing else shares. */
    public static Clipboard apart() {
        var text = new AtomicReference<>("");
        return new Clipboard(text::get, text::set);
    }

    /** Its first line with anything on it, cut short. */
    String line() {
        String first = read.get().strip().lines().findFirst().orElse("").strip();
        return first.codePoints()
                .filter(point -> !Character.isISOControl(point))
                .limit(LONGEST)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
