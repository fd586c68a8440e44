package dev.sandtable.sculpt;

import dev.sandtable.level.LayerKind;

/** How strongly a stroke bears on each sample, from 0 to 1. */
public interface Imprint {
    /** Gives the weights of each chunk in which the path, from its point {@code from} on, changes one. */
    void visit(LayerKind kind, int tiles, int from, Swath.Visitor visitor);
}
