package dev.sandtable.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a static method an event of the trigger editor. After the {@link World}, if it wants that, it takes a record that the
 * rules {@link Game#raise}, and then blanks as a {@link TriggerAction} does. It returns whether the record matches them.
 *
 * <p>The record's fields are of the types that blanks are. A trigger reads each as a value named "event." and the field's name.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface TriggerEvent {
    /** The sentence, with each blank's name in braces: "{player} trains {type}". */
    String value();

    /** What levels call it; by default "game." and the method's name. */
    String name() default "";

    String category() default "Game";
}
