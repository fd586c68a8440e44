package dev.sandtable.level;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** What fills a blank. An empty blank has no value. */
public sealed interface Value {
    /**
     * A number, a flag or a text, which may be a player's number or the name of a type or a choice.
     *
     * @param value a {@code Long} if it is whole; else a {@code Double}, a {@code Boolean} or a {@code String}
     */
    record Literal(Object value) implements Value {
        public Literal {
            if (!(value instanceof Number || value instanceof Boolean || value instanceof String)) {
                throw new IllegalArgumentException(value.getClass() + " is not a literal");
            }
            value = Schema.plain(value);
        }
    }

    /** A place on the map, in metres. */
    record At(double x, double z) implements Value {}

    /** Something else in the level, by its id. */
    record Ref(Kind kind, EntityId id) implements Value {
        public enum Kind {
            ENTITY,
            MARKER,
            CAMERA,
            VARIABLE,
            TRIGGER,
            PHRASE;

            /** As files spell it. */
            public String word() {
                return name().toLowerCase(Locale.ROOT);
            }
        }
    }

    /** A word that gives a value, with its own blanks by name. */
    record Call(String word, Map<String, Value> with, Fields rest) implements Value {
        public Call {
            with = Collections.unmodifiableMap(new TreeMap<>(with));
        }

        public Call(String word, Map<String, Value> with) {
            this(word, with, Fields.EMPTY);
        }
    }
}
