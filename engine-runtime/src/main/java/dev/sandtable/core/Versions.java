package dev.sandtable.core;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A stored format's past: for each version after the first, the step that brings data from the one before. So a version
 * cannot rise without a way forward.
 *
 * @param format what messages call it
 * @param <T> the form in which a step takes and gives the data
 */
public record Versions<T>(String format, List<UnaryOperator<T>> steps) {
    public static <T> Versions<T> first(String format) {
        return new Versions<>(format, List.of());
    }

    /** With one version more. */
    public Versions<T> then(UnaryOperator<T> step) {
        return new Versions<>(
                format, Stream.concat(steps.stream(), Stream.of(step)).toList());
    }

    /** The one that is written. */
    public int current() {
        return steps.size() + 1;
    }

    public BadInput unknown(int version, Object file, int line) {
        return new BadInput(
                file,
                line,
                "it has " + format + " format " + version + ", and this Sandtable reads up to " + current(),
                version < 1 ? "Check that it is the right file" : "Update Sandtable");
    }

    /** What brings data of a version up to date. Throws {@link BadInput}, naming the place, for one that is unknown. */
    public UnaryOperator<T> from(int version, Object file, int line) {
        if (version < 1 || version > current()) {
            throw unknown(version, file, line);
        }
        return data -> {
            T next = data;
            for (UnaryOperator<T> step : steps.subList(version - 1, steps.size())) {
                next = step.apply(next);
            }
            return next;
        };
    }
}
