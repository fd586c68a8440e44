package dev.sandtable.edit;

/** The level's symmetry. */
public final class SymmetryVerbs {
    private SymmetryVerbs() {}
}
