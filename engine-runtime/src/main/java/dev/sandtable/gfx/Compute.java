package dev.sandtable.gfx;

/** Runs compute shaders, each after the one before has finished. Buffers may be updated in between. */
public interface Compute extends Bindings {
    /** Counts work groups, up to 65,535 each way. */
    void dispatch(int x, int y, int z);
}
