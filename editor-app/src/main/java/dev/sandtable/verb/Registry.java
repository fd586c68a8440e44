package dev.sandtable.verb;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The verbs of one kind of action {@code A}, by name. */
public final class Registry<A> {
    private final Class<A> action;
    private final SortedMap<String, Class<? extends Record>> verbs = new TreeMap<>();

    /** Takes every {@link Verb} among the classes and their members. */
    public Registry(Class<A> action, List<Class<?>> homes) {
        this.action = action;
        homes.stream()
                .flatMap(home -> Stream.concat(Stream.of(home), Arrays.stream(home.getDeclaredClasses())))
                .filter(type -> type.isAnnotationPresent(Verb.class))
                .forEach(type -> {
                    if (verbs.put(about(type).name(), type.asSubclass(Record.class)) != null) {
                        throw new IllegalArgumentException(
                                "Two verbs are named " + about(type).name());
                    }
                });
    }

    public static Verb about(Class<?> verb) {
        return Objects.requireNonNull(verb.getAnnotation(Verb.class), verb::getName);
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(verbs.keySet());
    }

    /** In order of name. */
    public Collection<Class<? extends Record>> verbs() {
        return Collections.unmodifiableCollection(verbs.values());
    }

    /** Nothing for an unknown name. Throws {@link FieldError} for a parameter that is missing, unknown or unfit. */
    public Optional<A> bind(String name, Fields parameters) {
        return Optional.ofNullable(verbs.get(name))
                .map(verb -> action.cast(Schema.of(verb).bindStrictly(parameters)));
    }
}
