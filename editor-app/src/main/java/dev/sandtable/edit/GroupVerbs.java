package dev.sandtable.edit;

/** Groups and layers of entities. */
public final class GroupVerbs {
    private GroupVerbs() {}
}
