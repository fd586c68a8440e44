package dev.sandtable.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** On a blank that is a {@link Type}: the kinds offered, such as "unit" or "sound". On a {@code String}: "image" or "level". */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Kinds {
    String[] value();
}
