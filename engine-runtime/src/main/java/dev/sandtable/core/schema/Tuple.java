package dev.sandtable.core.schema;

/** A record stored as a list of its components in order, such as {@code [x, z]}. */
public interface Tuple {}
