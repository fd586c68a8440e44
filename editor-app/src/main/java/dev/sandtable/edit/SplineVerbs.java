package dev.sandtable.edit;

/** Roads, rivers and walls. */
public final class SplineVerbs {
    private SplineVerbs() {}
}
