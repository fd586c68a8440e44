package dev.sandtable.ui.model;

import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Schema;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds what a window verb's parameter names. */
public final class Choices {
    private Choices() {}

    /** Case is free. Throws {@link FieldError} with the names that there are. */
    public static <T> T named(String parameter, String given, List<T> choices, Function<T, String> name) {
        return choices.stream()
                .filter(choice -> name.apply(choice).equalsIgnoreCase(given))
                .findFirst()
                .orElseThrow(() -> FieldError.wrong(
                        parameter, given, "one of " + choices.stream().map(name).collect(Collectors.joining(", "))));
    }

    public static String word(Object constant) {
        return Schema.plain(constant).toString();
    }
}
