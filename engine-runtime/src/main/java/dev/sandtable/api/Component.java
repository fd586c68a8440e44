package dev.sandtable.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record as state or data of the game. The engine stores it, and so checksums, saves, rewinds and shows it.
 *
 * <p>A field is an {@code int}, {@code long}, {@code double}, {@code boolean}, {@code String}, enum, {@link Vec}, {@link
 * Unit}, {@link Player}, {@link Type} or {@link Row}; or a record, {@code List} or {@code Optional} of these. Files name a
 * component by its record's simple name, with a small first letter.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Component {
    /** Where the editor offers it to designers. With none, only the rules set it. */
    Place[] value() default {};

    /** Where a designer can put a component. */
    enum Place {
        TYPE,
        /** A placed unit or building. */
        ENTITY,
        PLAYER,
        /** The level, whose components the {@link World} starts with. */
        LEVEL
    }
}
