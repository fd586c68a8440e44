package dev.sandtable.edit;

/** Heightmaps in and out. */
public final class HeightmapVerbs {
    private HeightmapVerbs() {}
}
