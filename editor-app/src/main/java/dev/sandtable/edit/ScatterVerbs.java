package dev.sandtable.edit;

/** Brushing props on and off. */
public final class ScatterVerbs {
    private ScatterVerbs() {}
}
