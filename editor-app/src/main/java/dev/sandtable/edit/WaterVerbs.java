package dev.sandtable.edit;

/** Lakes and seas. */
public final class WaterVerbs {
    private WaterVerbs() {}
}
