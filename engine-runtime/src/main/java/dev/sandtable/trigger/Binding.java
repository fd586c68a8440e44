package dev.sandtable.trigger;

import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A word, and the method behind it.
 *
 * @param context the class of its first parameter if that is the match or the interpreter's own state; else null
 * @param parameters one for each of the word's blanks
 * @param event the record that an event takes
 * @param until what a waiting action asks each tick
 */
record Binding(
        Word word,
        Method method,
        @Nullable Class<?> context,
        List<JavaType> parameters,
        @Nullable Class<?> event,
        @Nullable Method until) {}
