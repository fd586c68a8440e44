package dev.sandtable.edit;

/** Copying, pasting and stamping parts of a map. */
public final class AreaVerbs {
    private AreaVerbs() {}
}
