package dev.sandtable.edit;

/** Cliffs and ramps. */
public final class CliffVerbs {
    private CliffVerbs() {}
}
