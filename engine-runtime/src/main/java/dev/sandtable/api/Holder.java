package dev.sandtable.api;

import java.util.Optional;

/** Something that has components: at most one of each. Two holders are equal if they stand for the same thing. */
public interface Holder {
    /** A unit that has none of its own gives its type's. */
    <C extends Record> Optional<C> get(Class<C> component);
    /** As {@link #get}, but in place of none gives one whose every field has its default. */
    <C extends Record> C getOrDefault(Class<C> component);

    boolean has(Class<? extends Record> component);
}
