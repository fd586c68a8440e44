package dev.sandtable.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a static method an action of the trigger editor. Its first parameter may be the {@link Game}; each of the others is a
 * blank of the sentence.
 *
 * <p>A blank is an {@code int}, {@code double}, {@code boolean}, {@code String}, {@link Text}, enum, {@link Unit}, {@code
 * List<Unit>} (the living of a group), {@link Player}, {@link Type}, {@link Vec}, {@link Region} or {@link Route}; or an {@code
 * Optional} of one, which may stay empty. It may carry {@link Doc}, {@link Default}, {@link Range}, {@link Having}, {@link
 * Kinds} and {@link Unset}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface TriggerAction {
    /** The sentence, with each parameter's name in braces: "Give {amount} gold to {player}". */
    String value();

    /** What levels call it; by default "game." and the method's name. Give one, and the method can be renamed. */
    String name() default "";

    String category() default "Game";

    /**
     * Makes the trigger wait. It names a {@code static boolean method(Game, long)} of the same class, which is asked each tick
     * with the {@code long} that the action returned.
     */
    String until() default "";
}
