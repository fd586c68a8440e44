package dev.sandtable.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks one of a game's {@link Order}s as a designer's short cut. The editor offers it under Game, Test, with its fields at their
 * defaults, and the rules hear it as any other. It is ignored if a player or a {@link Screen} gives it.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface TestOrder {
    /** What the menu calls it. */
    String value();
}
