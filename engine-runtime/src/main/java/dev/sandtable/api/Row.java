package dev.sandtable.api;

/** A holder of components that has no body, such as a squad or a quest. */
public interface Row extends Holder {
    long id();
}
