package dev.sandtable.edit;

/** Prefabs and their instances. */
public final class PrefabVerbs {
    private PrefabVerbs() {}
}
