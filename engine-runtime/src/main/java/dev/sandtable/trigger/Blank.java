package dev.sandtable.trigger;

import dev.sandtable.code.Shape;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A gap in a sentence.
 *
 * @param name its key in a statement; for a function's parameter, that variable's id
 * @param label what to call it
 * @param fallback what it holds while it is empty
 * @param unset how it reads while it is empty, if it may stay so with no fallback
 * @param kinds of a type, as {@code Kind.word} spells them; of text, "image" or "level"; empty for any
 * @param having components, of which a type must have one; empty for any
 */
public record Blank(
        String name,
        String label,
        ValueType type,
        Takes takes,
        String doc,
        @Nullable Value fallback,
        @Nullable String unset,
        List<String> choices,
        List<String> kinds,
        List<String> having,
        Shape.@Nullable Limits limits) {
    /** What may fill it. */
    public enum Takes {
        /** Any value that {@link Vocabulary#fits} its type. */
        VALUE,
        /** One of its choices, as literal text. */
        CHOICE,
        /** A reference to a variable, of whatever type. */
        VARIABLE,
        /** A reference to a trigger that is a function. */
        FUNCTION
    }

    public static Blank of(String name, ValueType type, Takes takes, @Nullable Value fallback) {
        return new Blank(name, name, type, takes, "", fallback, null, List.of(), List.of(), List.of(), null);
    }

    /** Whether it is no mistake to leave it empty. */
    public boolean optional() {
        return fallback != null || unset != null;
    }
}
