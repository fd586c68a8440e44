package dev.sandtable.edit;

/** Resizing, shifting and generating whole maps. */
public final class MapVerbs {
    private MapVerbs() {}
}
