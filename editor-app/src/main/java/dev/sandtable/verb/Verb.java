package dev.sandtable.verb;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a record as a verb. Its components are the parameters. The name is a contract: it never changes. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Verb {
    String name();

    /** As menus and the history show it. */
    String label();

    /** What it does and what it answers, for the reference. */
    String doc();

    /** False if putting the history back would not take back all that it does. No transaction may hold such a verb. */
    boolean reversible() default true;
}
