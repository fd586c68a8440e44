package dev.sandtable.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a static method a value of the trigger editor, or a condition if it returns a {@code boolean}. Its parameters are as
 * for a {@link TriggerAction}, and it returns what a blank can be.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface TriggerValue {
    /** The phrase, with each parameter's name in braces: "the gold of {player}". */
    String value();

    /** What levels call it; by default "game." and the method's name. */
    String name() default "";

    String category() default "Game";
}
