package dev.sandtable.edit;

/** Placing many things at once, and fitting them to the ground. */
public final class PlacementVerbs {
    private PlacementVerbs() {}
}
